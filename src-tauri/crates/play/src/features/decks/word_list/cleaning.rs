//! Takes out of a list all that is not its words: a program's header lines, bullets, numbering and markup.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;

use super::pattern;
use crate::values::one_line;

/// Anki and Excel start their files with lines like these.
static HEADER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)^(?:#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):|(sep)=)(.*)")
});
static TABLE_RULE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^ *\|? *:?-+:? *(\| *:?-+:? *)+\|? *$"));
/// In `1. - first` and `- = minus`, what looks like a marker is the pair's first word.
static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^ *[(（]?([0-9]{1,5})[.)．）、](?:[ \t]+([^-–= \t])|([^-–= \t0-9]))"));
/// These can also be part of a pair, as in `A. Einstein`, so they count only if nearly every line has one.
static RARE_NUMBERS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
    [r"^ *([0-9]{1,5})- +(\p{L}.*(?: [-–—=] |: ).+)$", r"^ *([a-zA-Z])\. +([^-–= \t])"].map(pattern)
});
/// This finds a number with no sign after it, before a pair that has no number of its own.
static LOOSE_NUMBER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^ *([0-9]{1,5}) +(\p{L}[^0-9\t]+?)((?: [-–—=] |: |\t)[^0-9]+)$"));
/// In `2 chats - two cats` the number is part of the pair.
static COUNTS_THINGS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)^ *2 .*(?:[-–—=:] |\t)(?:two|deux|zwei|dos|due|dois|duas|twee|dwa|dwie|два|две) ")
});
/// A number and a tab start a pair only where the rest of the line is not a pair already.
static BARE_NUMBER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^ *(?:[0-9]+|o)\t([^\t]*\p{L} [-–—=] [^\t]+)$"));
/// Quizlet can put a whole list on one line, with semicolons between its pairs.
static ONE_LINE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^([^;\n]+[,\t][^;\n]+;){2,}[^;\n]*\s*$"));
static BULLET: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^ *(?:[•◦●▪■·➢✓\x{f0a7}\x{f0b7}*–-]|[a-z]\))[ \t]+([^-–= \t])"));
static BREAK: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)</?(br|div|p|li|ul|ol|hr|table|tbody|tr|td)( [^<>]*)?/?>"));
static TAG: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?i)<r[tp]>[^<>]*</r[tp]>|</?(a|b|i|u|s|em|strong|span|font|sub|sup|small|big|mark|code|center|h[1-6]",
        r"|ruby|rb|img)( [^<>]*)?/?>"
    ))
});
static MEDIA: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)\[sound:[^\[\]]*\]|<img [^<>]*>"));
static EMPHASIS: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:\*\*([^*]+)\*\*|\*([^*]+)\*|`([^`]+)`)$"));
static WORDS_ALONE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:[\p{L}\p{M}\p{N}'’()¿?¡!]+ ?)+[.。？！]?$"));
static SPACED_SIGN: LazyLock<Regex> = LazyLock::new(|| pattern(r"\t|  |: | [-–—=>→|]+ "));
const QUOTES: [(char, &str); 7] =
    [('"', "\""), ('\'', "'"), ('“', "”"), ('„', "”“"), ('‘', "’"), ('«', "»"), ('「', "」")];

pub(super) struct Lines {
    /// A line that is not part of the table is left blank, so that the others keep their numbers.
    pub texts: Vec<String>,
    /// The file itself names this separator.
    pub separator: Option<String>,
    /// These columns hold Anki's own data, such as tags.
    pub own_columns: BTreeSet<usize>,
    /// A Markdown table has a rule under its heading, on this line.
    pub rule: Option<usize>,
    /// If the list is numbered from 1, it starts on this line.
    pub first_numbered: Option<usize>,
    may_have_markup: bool,
}

impl Lines {
    pub fn of(text: &str) -> Self {
        let plain = |sign: char| match sign {
            '\r' | '\n' | '\u{2028}' => '\n',
            // A wide space sets two words apart, as a run of narrow ones does.
            '\t' | '\u{3000}' => sign,
            _ if sign.is_whitespace() || sign.is_control() => ' ',
            _ => sign,
        };
        let text: String =
            text.replace("\r\n", "\n").chars().filter(|&sign| sign != '\u{feff}').map(plain).collect();
        let text = if ONE_LINE.is_match(&text) { text.replace(';', "\n") } else { text };
        let texts =
            text.replace('\u{3000}', "  ").replace(":** ", "**: ").split('\n').map(String::from).collect();
        let mut lines = Self {
            texts,
            separator: None,
            own_columns: BTreeSet::new(),
            rule: None,
            first_numbered: None,
            may_have_markup: true,
        };
        lines.take_header();
        let count = lines.texts.iter().filter(|text| !text.trim().is_empty()).count();
        lines.take_numbers(&NUMBER, 0);
        RARE_NUMBERS.iter().for_each(|numbering| lines.take_numbers(numbering, 3 * count / 4));
        // In `1 Uhr - one` the number is part of the pair, and without it the lines would repeat each other.
        let words = lines.texts.iter().filter_map(|text| Some(LOOSE_NUMBER.captures(text)?.get(2)?.as_str()));
        if 3 * BTreeSet::from_iter(words).len() > 2 * count
            && !lines.texts.iter().any(|text| COUNTS_THINGS.is_match(text))
        {
            lines.take_numbers(&LOOSE_NUMBER, 3);
        }
        lines.take_markers();
        lines
    }

    fn take_header(&mut self) {
        for text in self.texts.iter_mut().filter(|text| !text.trim().is_empty()) {
            let Some((_, [key, value])) = HEADER.captures(text).map(|found| found.extract()) else { return };
            match (&key.to_lowercase()[..], &value.to_lowercase()[..]) {
                ("html", value) => self.may_have_markup = value.trim() != "false",
                ("separator" | "sep", name) => self.separator = Some(sign_named(name).into()),
                (key, column) if key.ends_with(" column") => {
                    self.own_columns
                        .extend(column.trim().parse().ok().and_then(|at: usize| at.checked_sub(1)));
                }
                _ => {}
            }
            text.clear();
        }
    }

    fn take_numbers(&mut self, numbering: &Regex, fewest: usize) {
        let number_of = |text: &String| {
            let marker = &numbering.captures(text)?[1];
            marker.parse().ok().or_else(|| Some(marker.chars().next()?.to_digit(36)? - 9))
        };
        let numbers = Vec::from_iter(self.texts.iter().filter_map(number_of));
        if numbers.len() < fewest || !counts_up(&numbers) {
            return;
        }
        let first = self.texts.iter().position(|text| numbering.is_match(text)).filter(|_| numbers[0] == 1);
        self.first_numbered = self.first_numbered.or(first.map(|at| at + 1));
        self.texts.iter_mut().for_each(|text| *text = numbering.replace(text, "$2$3").into());
    }

    /// A list that is copied from a page of flashcards has each word and its meaning on two lines of their own.
    pub fn join_couplets(&mut self) {
        let is_blank = |text: &String| text.trim().is_empty();
        let blocks = || self.texts.split(is_blank).filter(|block| !block.is_empty());
        let is_couplet = |block: &[String]| block.len() == 2 && !SPACED_SIGN.is_match(block[0].trim());
        // A sign in a few of the words, as in `grand-père`, is no separator.
        let plain = blocks().filter(|block| WORDS_ALONE.is_match(block[0].trim())).count();
        if blocks().count() > 1 && blocks().all(is_couplet) && 2 * plain > blocks().count() {
            for block in self.texts.split_mut(is_blank) {
                if let [word, meaning] = block {
                    *word = format!("{word}\t{}", std::mem::take(meaning));
                }
            }
        }
    }

    fn take_markers(&mut self) {
        for (text, line) in self.texts.iter_mut().zip(1..) {
            if TABLE_RULE.is_match(text) {
                self.rule.get_or_insert(line);
                text.clear();
            }
            *text = BARE_NUMBER.replace(&BULLET.replace(text, "$1"), "$1").into();
        }
    }

    /// Gives the words of a cell.
    pub fn clean(&self, cell: &str) -> String {
        let cell = one_line(&if self.may_have_markup { without_markup(cell) } else { cell.into() });
        let unquoted = QUOTES.iter().find_map(|&(open, closers)| {
            let inside = cell.strip_prefix(open)?.strip_suffix(|sign| closers.contains(sign))?;
            (open == '\'' || !inside.contains(open)).then(|| inside.trim())
        });
        let cell = unquoted.unwrap_or(&cell);
        if self.rule.is_some() || cell.starts_with("**") {
            EMPHASIS.replace(cell, "$1$2$3").into()
        } else {
            cell.into()
        }
    }
}

/// Says whether these number a list, which may skip a line or start again. Dates such as `1. Mai` do not.
pub(super) fn counts_up(numbers: &[u32]) -> bool {
    let steps =
        numbers.windows(2).filter(|two| two[0].checked_add(1) == Some(two[1]) || (two[1] == 1 && two[0] > 1));
    numbers.len() > 1 && 3 * steps.count() >= 2 * (numbers.len() - 1)
}

fn sign_named(name: &str) -> &str {
    let signs =
        [("tab", "\t"), ("comma", ","), ("semicolon", ";"), ("pipe", "|"), ("colon", ":"), ("space", " ")];
    signs.into_iter().find(|(known, _)| *known == name.trim()).map_or(name, |(_, sign)| sign)
}

fn without_markup(cell: &str) -> String {
    let words = MEDIA.replace_all(cell, " ");
    let text = TAG.replace_all(&BREAK.replace_all(&words, " "), "").into_owned();
    // In a list that teaches HTML, a tag alone is the word.
    let is_lone_tag = text.trim().is_empty() && words.matches('<').count() == 1 && !words.contains("<br");
    if is_lone_tag { words.into() } else { html_escape::decode_html_entities(&text).into() }
}
