//! Finds what stands between the words of a line.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::cleaning::Lines;
use super::{pattern, splitting};

/// A guess is made from this many of the first lines.
const SAMPLE_LINES: usize = 300;
const MOST_SIGNS: usize = 20;

/// Each separator is the name that the player chooses it by, and a pattern. The least ambiguous come first.
const USUAL: [(&str, &str); 14] = [
    ("\t", "\t"),
    ("|", r"[|｜]"),
    ("→", "=>|->|→|⇒"),
    ("=", " = "),
    ("-", " (?:--|[-–—−‐]) "),
    ("-", " ?[-–—]+ "),
    ("…", r"\.{4,}|…{2,}|_{3,}"),
    ("=", "[=＝]"),
    (":", ": |："),
    (SPACES, " {2,}"),
    (";", "[;；؛]"),
    // A dash before a word can mark its ending, as in `der Hund, -e`.
    ("-", " [-–—]+|[-–—]+ "),
    (",", "[,，、،]"),
    ("-", "[—–]+"),
];
/// These are common within words, so they count only if none of the others splits the list.
const LAST_RESORTS: [(&str, &str); 4] = [(":", ":"), ("-", "-"), ("/", "/"), (SPACES, " +")];
/// An exported list has no space after these signs, while a sentence within it does.
const TIGHT: [&str; 4] = [",", ";", ":", "-"];
const SPACES: &str = " ";
/// People who fear that a comma is not enough make up a separator such as `////` or `::`.
static MADE_UP: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"/{2,}|:{2,}|\|{2,}|#{2,}|@{2,}|~+|\${2,}|={2,}|-{3,}"));
static OTHER_SCRIPT: LazyLock<Regex> = LazyLock::new(|| pattern(r"[\p{L}--\p{Latin}]"));

pub(super) struct Separator {
    pub name: String,
    /// This separator comes from a spreadsheet or a table, so any further parts of a line are further columns.
    pub makes_tables: bool,
    signs: Regex,
}

impl Separator {
    fn new((name, signs): (&str, &str)) -> Self {
        let signs = pattern(&if name == SPACES { signs.into() } else { format!(" *(?:{signs}) *") });
        Self { name: name.into(), makes_tables: ["\t", "|"].contains(&name), signs }
    }

    fn literal(signs: &str) -> Self {
        let signs: String = signs.chars().take(MOST_SIGNS).collect();
        Self::new((&signs, &regex::escape(&signs)))
    }

    /// A name such as `-` stands for several signs, so even a chosen separator leaves something to guess.
    pub fn choose(lines: &Lines, chosen: Option<&str>) -> Self {
        let chosen = chosen
            .filter(|name| !name.is_empty())
            .or(lines.separator.as_deref())
            .filter(|name| !name.is_empty());
        let named = |list: &[(&str, &str)]| {
            Vec::from_iter(
                list.iter().copied().filter(|(name, _)| chosen.is_none_or(|own| own == *name)).map(Self::new),
            )
        };
        let (mut usual, last_resorts) = (named(&USUAL), named(&LAST_RESORTS));
        if let Some(own) = chosen.filter(|_| usual.is_empty()) {
            return Self::literal(own);
        }
        let sample = Vec::from_iter(
            lines.texts.iter().filter(|text| !text.trim().is_empty()).take(SAMPLE_LINES).cloned(),
        );
        let made_up = sample
            .iter()
            .rev()
            .find_map(|text| MADE_UP.find(text).filter(|_| !text.contains("://")))
            .filter(|_| chosen.is_none());
        // A made-up separator ranks just below the tab, so that `||` is tried before `|`.
        if let Some(signs) = made_up {
            usual.insert(1, Self::literal(signs.as_str()));
        }
        let (count, best) = Self::best(usual, &sample).expect("there are separators");
        // A sign that stands once in every line divides them, whatever signs some of their words have.
        let in_every_line = TIGHT.into_iter().find(|sign| sample.iter().all(|text| stands_once(sign, text)));
        if let Some(sign) =
            in_every_line.filter(|_| chosen.is_none() && 3 * count <= 2 * sample.len() && !best.makes_tables)
        {
            return Self::new((sign, sign));
        }
        match Self::best(last_resorts, &sample) {
            Some((other_count, other)) if 2 * count < sample.len() && other_count > 2 * count => other,
            _ => best,
        }
    }

    /// Gives the first separator that splits nearly the most lines, since a typing slip or two must not decide.
    fn best(separators: Vec<Self>, sample: &[String]) -> Option<(usize, Self)> {
        let counts = Vec::from_iter(separators.iter().map(|separator| separator.count_split(sample)));
        let most = counts.iter().copied().max()?;
        // A column of notes often has colons, so a colon must split as many lines as any other sign does.
        let is_near = |count: usize, name: &str| 3 * count >= 2 * most && count > 1 && name != ":";
        counts.into_iter().zip(separators).find(|(count, own)| *count == most || is_near(*count, &own.name))
    }

    fn count_split(&self, sample: &[String]) -> usize {
        // Without this, a change of script alone would count as a run of spaces.
        if self.name == SPACES && !sample.iter().any(|text| self.signs.is_match(text.trim())) {
            return 0;
        }
        let is_sign = |sign| ",;，；".contains(sign);
        // In `dog,   chien` the comma is the separator, and the spaces only line the words up.
        let is_split = |row: &&splitting::Row| {
            row.width() > 1
                && (self.name != SPACES
                    || !(row.cell(0).ends_with(is_sign) || row.cell(1).starts_with(is_sign)))
        };
        splitting::split(sample, self).iter().filter(is_split).count()
    }

    /// Gives the places in a line where it is split.
    pub fn find_in(&self, line: &str) -> Vec<Range<usize>> {
        let found = Vec::from_iter(self.signs.find_iter(line).map(|found| found.range()));
        if self.name != SPACES {
            return found;
        }
        let found = Vec::from_iter(found.into_iter().filter(|run| run.start > 0 && run.end < line.len()));
        let is_plain = found.iter().all(|run| run.len() == 1);
        match change_of_script(line).filter(|_| is_plain) {
            Some(space) => vec![space],
            None => found,
        }
    }
}

fn stands_once(sign: &str, line: &str) -> bool {
    line.split_once(sign).is_some_and(|(before, rest)| {
        let is_in_number = before.ends_with(char::is_numeric) && rest.starts_with(char::is_numeric);
        !rest.starts_with(' ') && !rest.contains(sign) && !is_in_number
    })
}

/// With single spaces alone, `ice cream 冰淇淋` still divides where its script changes.
fn change_of_script(line: &str) -> Option<Range<usize>> {
    let is_latin = |sign: char| sign.is_ascii_alphabetic();
    let first = OTHER_SCRIPT.find(line)?.start();
    let space = if line[..first].contains(is_latin) {
        line[..first].rfind(' ')
    } else {
        line[..line.find(is_latin)?].rfind(' ')
    }?;
    Some(space..space + 1)
}
