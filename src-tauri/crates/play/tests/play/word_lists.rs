//! Lists of pairs as people type and copy them.

use play::AppError;
use play::features::decks::SkipReason;
use play::features::decks::read_word_list;

fn pairs(text: &str) -> Vec<String> {
    read_word_list(text).unwrap().pairs.iter().map(|pair| pair.join("|")).collect()
}

#[test]
fn every_way_of_writing_a_list_gives_the_same_pairs() {
    for separator in ["\t", ",", ", ", ";", " ; ", " - ", " – ", "\u{a0}—\u{a0}", " = ", "=", "，"] {
        for (open, close) in [("", ""), ("\"", "\""), ("“", "”"), ("'", "'"), ("« ", " »")] {
            for (title, end) in
                [("", "\n"), ("\u{feff}", "\r\n"), ("Week 12\n\n", "\n \n"), ("Animals:\r", "\r")]
            {
                let lines = [["dog", "chien"], ["T-shirt", "l'été"], ["ice cream", "アイス"]]
                    .map(|[left, right]| format!("{open}{left}{close}{separator}{open}{right}{close}{end}"));
                let text = format!("{title}{}", lines.concat());
                assert_eq!(pairs(&text), ["dog|chien", "T-shirt|l'été", "ice cream|アイス"], "{text:?}");
            }
        }
    }
}

#[test]
fn one_kind_of_separator_serves_the_whole_list() {
    for (text, expected) in [
        ("big - grand, gros\nsmall - petit, menu", ["big|grand, gros", "small|petit, menu"]),
        ("7 - 2 = 5\n9 - 1 = 8", ["7 - 2|5", "9 - 1|8"]),
        ("half;0,5\nthird;0,3", ["half|0,5", "third|0,3"]),
        ("\"yes, sir\",oui\n\"say \"\"hi\"\"\",\"dis\nsalut\"", ["yes, sir|oui", "say \"hi\"|dis salut"]),
        ("\tdog\tchien\t\t\n\t\t\n\tcat\tchat\t\t", ["dog|chien", "cat|chat"]),
        ("1. dog - chien\n2) cat - chat", ["dog|chien", "cat|chat"]),
        ("- dog - chien\n•\tcat - chat", ["dog|chien", "cat|chat"]),
        ("English,French\ndog,chien\ncat,chat", ["dog|chien", "cat|chat"]),
        ("Week 3 - Animals\n\ndog - chien\ncat - chat", ["dog|chien", "cat|chat"]),
        ("English - anglais\nFrench - français", ["English|anglais", "French|français"]),
        ("E=mc2 - Einstein\nF=ma - Newton", ["E=mc2|Einstein", "F=ma|Newton"]),
        ("dog => chien\ncat => chat", ["dog|chien", "cat|chat"]),
        ("dog: chien\ncat: chat", ["dog|chien", "cat|chat"]),
        ("1. Mai - May Day\n3. Oktober - Unity", ["1. Mai|May Day", "3. Oktober|Unity"]),
        ("1\tdog\tchien\n2\tcat\tchat", ["dog|chien", "cat|chat"]),
        ("1\tone\n2\ttwo", ["1|one", "2|two"]),
        ("sep=;\ndog;chien\ncat;chat", ["dog|chien", "cat|chat"]),
        ("'tis,c'est\n12\" disc,maxi", ["'tis|c'est", "12\" disc|maxi"]),
        ("left - right\n<b>up</b> - =down", ["left|right", "<b>up</b>|=down"]),
    ] {
        assert_eq!(pairs(text), expected, "{text:?}");
    }
}

#[test]
fn each_skipped_line_is_named_with_its_reason() {
    let text = format!("Week 3\n\ndog,chien\ncat\na,b,c\nDOG,hund\n{},x\ntaxi,taxi", "long ".repeat(20));
    let list = read_word_list(&text).unwrap();
    assert_eq!(list.pairs, [["dog", "chien"], ["taxi", "taxi"]]);
    use SkipReason::*;
    let skipped = Vec::from_iter(list.skipped.iter().map(|skipped| (skipped.line, skipped.reason)));
    assert_eq!(skipped, [(1, Title), (4, OneWord), (5, ManyWords), (6, Repeated), (7, TooLong)]);
    assert_eq!(list.skipped[1].text, "cat");
}

#[test]
fn a_list_past_a_limit_is_refused() {
    let list = |count| (0..count).map(|at| format!("a{at},b{at}\n")).collect::<String>();
    assert_eq!(pairs(&list(2000)).len(), 2000);
    assert_eq!(read_word_list(&list(2001)), Err(AppError::TooManyPairs { max: 2000 }.into()));
    assert_eq!(read_word_list(&"x".repeat(1_000_001)), Err(AppError::ListTooLong { max: 1000 }.into()));
}
