//! Lists of pairs as people type and copy them.

use play::AppError;
use play::features::decks::{self, ListChoices, SkipReason, WordList, text_of_list};

fn read_word_list(text: &str) -> play::Result<WordList> {
    decks::read_word_list(text, ListChoices::default())
}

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
        ("left - right\n<b> - =bold", ["left|right", "<b>|=bold"]),
        ("\"Go\" she said,va\n\"stop,halte", ["\"Go\" she said|va", "\"stop|halte"]),
        ("“yes, sir”, oui\nno, “non, merci”", ["yes, sir|oui", "no|non, merci"]),
        ("dog,   chien\nhorse, cheval", ["dog|chien", "horse|cheval"]),
        ("dog\t\tchien\nice cream\tglace", ["dog|chien", "ice cream|glace"]),
        ("big     grand, gros\nto run  courir, filer", ["big|grand, gros", "to run|courir, filer"]),
        ("dog-chien\nice cream-glace", ["dog|chien", "ice cream|glace"]),
        ("dog,chien,https://a.org\ncat,chat,https://b.org", ["dog|chien", "cat|chat"]),
        ("English,French,Example\ndog,chien,Note: le\ncat,chat,Ex: le chat", ["dog|chien", "cat|chat"]),
        ("\u{f0b7}\tdog – chien\n●\t**cat** – chat", ["dog|chien", "cat|chat"]),
        ("1\tdog - chien\n2\tcat - chat", ["dog|chien", "cat|chat"]),
        ("a) dog - chien\nb) cat - chat", ["dog|chien", "cat|chat"]),
        ("2026-09-01,dog,chien\n2026-09-04,cat,chat", ["dog|chien", "cat|chat"]),
        ("Hanzi\tPinyin\tEnglish\n狗\tgǒu\tdog\n猫\tmāo\tcat", ["狗|dog", "猫|cat"]),
        ("Word,Kind,Translation\nrun,verb,correr\ndog,noun,perro", ["run|correr", "dog|perro"]),
        ("dog,chien;cat,chat;", ["dog|chien", "cat|chat"]),
        ("ice-cream- glace\ncat -chat", ["ice-cream|glace", "cat|chat"]),
        ("dog ........ chien\nice cream .... glace", ["dog|chien", "ice cream|glace"]),
        ("Week 3 - Pets\n\nEnglish - French\ndog - chien\ncat - chat", ["dog|chien", "cat|chat"]),
        ("dog chien\ncat chat", ["dog|chien", "cat|chat"]),
        ("ice cream мороженое\nto run n.бежать", ["ice cream|мороженое", "to run|n.бежать"]),
        ("犬\u{3000}dog\n氷\u{3000}ice cube", ["犬|dog", "氷|ice cube"]),
        ("a, b::c\nd::e, f", ["a, b|c", "d|e, f"]),
        ("big: grand, gros\nsmall: petit, menu", ["big|grand, gros", "small|petit, menu"]),
        ("(1) dog = chien\n(2) cat = chat", ["dog|chien", "cat|chat"]),
        ("7．狗：dog\n8．猫：cat", ["狗|dog", "猫|cat"]),
        ("| Sky | Sea |\n|:--|--:|\n| **sun** | wave |\n| moon | tide |", ["sun|wave", "moon|tide"]),
        ("No.,Tier,Beast\n1,Hund,dog\n2,Katze,cat", ["Hund|dog", "Katze|cat"]),
        ("dog;chien;A dog barks, loudly.\ncat;chat;", ["dog|chien", "cat|chat"]),
        ("dog\t/dɒɡ/\tchien\ncat\t/kæt/\tchat", ["dog|chien", "cat|chat"]),
        ("Word\tPart\tMeaning\ndog\tn.\tchien\ncat\tn.\tchat", ["dog|chien", "cat|chat"]),
        (
            "#separator:Semicolon\n#guid column:1\n#deck column:2\nx,1;Pets;dog;\"chien<br>toutou\"\ny,2;Farm;cow;vache",
            ["dog|chien toutou", "cow|vache"],
        ),
        (
            "<b>do</b>g[sound:dog.mp3]\tchien&nbsp;\n<div>R&amp;D</div>\tl&#39;étude<img src=a.png>",
            ["dog|chien", "R&D|l'étude"],
        ),
        ("der Hund, -e;dog\ndie Katze, -n;cat", ["der Hund, -e|dog", "die Katze, -n|cat"]),
        ("1 Uhr - one\n2 Uhr - two", ["1 Uhr|one", "2 Uhr|two"]),
        ("1- der Hund = dog\n2- die Katze = cat", ["der Hund|dog", "die Katze|cat"]),
        ("1 hour = 60 minutes\n2 days = 48 hours", ["1 hour|60 minutes", "2 days|48 hours"]),
        ("1 x 3 = three\n2 x 3 = six", ["1 x 3|three", "2 x 3|six"]),
        ("a. der Hund - dog\nb. die Katze - cat", ["der Hund|dog", "die Katze|cat"]),
        ("1. **der Hund:** dog\n2. **die Katze:** cat", ["der Hund|dog", "die Katze|cat"]),
        ("Pets: part one\n1. Hund: dog\n2. Katze: cat", ["Hund|dog", "Katze|cat"]),
        ("Unit 3 - Animals\nHund - dog\nKatze - cat", ["Hund|dog", "Katze|cat"]),
        ("question - question\npencil - crayon", ["question|question", "pencil|crayon"]),
        ("der Hund\ndog, hound\n\ndie Katze\ncat\n", ["der Hund|dog, hound", "die Katze|cat"]),
        ("run\tverb\tcorrer\ndog\tnoun\tperro", ["run|correr", "dog|perro"]),
        ("noun\tnames\tdog\nverb\tdoes\trun", ["noun|names", "verb|does"]),
        ("Hund - dog\nKatze - cat\n\n1. Learn these\n2. Test on Monday", ["Hund|dog", "Katze|cat"]),
        ("Word\tNote\tTranslation\n1. dog\tpet\tHund\n2. cow\tfarm\tKuh", ["dog|Hund", "cow|Kuh"]),
        ("big- groß; dick\nsmall- klein; winzig", ["big|groß; dick", "small|klein; winzig"]),
        ("element - Element\nsalt - Salz", ["element|Element", "salt|Salz"]),
        ("Hund\tdog\t\nKuh\t\tp. 12\nKatze\tcat\t", ["Hund|dog", "Katze|cat"]),
        ("<ruby>犬<rt>いぬ</rt></ruby>\tdog\n<h1>猫</h1>\tcat", ["犬|dog", "猫|cat"]),
        ("#html:false\na<b>c\tless\n&amp;\tand", ["a<b>c|less", "&amp;|and"]),
    ] {
        assert_eq!(pairs(text), expected, "{text:?}");
    }
}

#[test]
fn a_sign_that_stands_once_in_every_line_is_preferred_to_one_that_some_meanings_have() {
    for (sign, other) in [(",", "; "), (",", " - "), (":", ", "), ("-", ", ")] {
        let text = format!("big{sign}grande{other}gran\nsmall{sign}chico{other}menudo\nfast{sign}veloz");
        assert_eq!(
            pairs(&text),
            [&format!("big|grande{other}gran"), &format!("small|chico{other}menudo"), "fast|veloz"]
        );
    }
}

#[test]
fn numbers_titles_and_signs_within_words_leave_the_same_three_pairs() {
    for text in [
        "la mère\nmother\n\nle grand-père\ngrandfather\n\nla sœur\nsister",
        "1 la mère - mother\n2 le grand-père - grandfather\n3 la sœur - sister",
        "Family\n1 la mère - mother\n2 le grand-père - grandfather\n3 la sœur - sister",
        "la mère=mother\nle grand-père=grandfather\n\nSiblings\nla sœur=sister",
        "Family\nla mère - mother\n1. le grand-père - grandfather\n2. la sœur - sister",
        "1 la mère\tmother\n2 le grand-père\tgrandfather\n3 la sœur\tsister",
        "French - Mrs Lee\nWeek of May 3\n1. la mère - mother\n2. le grand-père - grandfather\n3. la sœur - sister",
    ] {
        assert_eq!(
            pairs(text),
            ["la mère|mother", "le grand-père|grandfather", "la sœur|sister"],
            "{text:?}"
        );
    }
    assert_eq!(pairs("Guten Tag.\nHello.\n\nDanke.\nThanks."), ["Guten Tag.|Hello.", "Danke.|Thanks."]);
    assert_eq!(
        pairs("1 l'eau - water\n2 a cat - chat\n3 dog - chien"),
        ["l'eau|water", "a cat|chat", "dog|chien"]
    );
    assert_eq!(pairs("1 pomme - one apple\n2 chats - two cats\n3 oies - three geese")[1], "2 chats|two cats");
    assert_eq!(pairs("1 Uhr - one\n2 Uhr - two\n3 Uhr - three"), ["1 Uhr|one", "2 Uhr|two", "3 Uhr|three"]);
}

#[test]
fn no_guess_costs_a_pair_of_a_longer_list() {
    for (text, last) in [
        ("Hund - dog\nKatze - cat\n\nVerbs\n1. gehen - go\n2. sehen - see", "sehen|see"),
        ("Newton - force\nCurie - radium\nA. Einstein - light\nB. Franklin - kite", "B. Franklin|kite"),
        ("dog -> Hund\ncat -> Katze\n\nred -> rot\nblue -> blau", "blue|blau"),
        ("1:00 - one\n2:00 - two\n3:00 -three\n4:00 - four\n5:00 - five", "5:00|five"),
    ] {
        let read = pairs(text);
        assert_eq!((read.len(), &read[3][..]), (4, last), "{text:?}");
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
#[ignore = "it needs ../shared"]
fn each_kind_of_list_in_the_reference_is_read_right_at_the_first_guess() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../../shared/reference/word-lists.json");
    let lists: Vec<serde_json::Value> = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    assert!(!lists.is_empty());
    for list in lists {
        let read = read_word_list(list["text"].as_str().unwrap()).unwrap();
        assert_eq!(serde_json::json!(read.pairs), list["pairs"], "{}", list["kind"]);
    }
}

#[test]
fn the_player_can_change_each_guess() {
    let text = "Tier + Beast + Note\n\nHund + dog + barks, bites\nKatze + cat + purrs";
    let choices = ListChoices { separator: Some("+".into()), columns: Some([2, 0]), has_heading: Some(true) };
    let list = decks::read_word_list(text, choices.clone()).unwrap();
    assert_eq!(list.pairs, [["barks, bites", "Hund"], ["purrs", "Katze"]]);
    assert_eq!(
        (&list.rows[0], &list.lines[..]),
        (&["Tier", "Beast", "Note"].map(String::from).to_vec(), &[1, 3, 4][..])
    );
    let nowhere =
        decks::read_word_list(text, ListChoices { columns: Some([0, usize::MAX]), ..choices }).unwrap();
    assert_eq!((nowhere.pairs.len(), nowhere.skipped.len()), (0, 3));
    let as_pair = ListChoices { has_heading: Some(false), ..ListChoices::default() };
    assert_eq!(decks::read_word_list("word,meaning\ndog,chien", as_pair).unwrap().pairs.len(), 2);
}

#[test]
fn a_file_in_unicode_is_read_and_any_other_is_refused_by_name() {
    let text = "été\t夏\r\n";
    let wide =
        |bytes: fn(u16) -> [u8; 2]| Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(bytes));
    for file in
        [text.into(), format!("\u{feff}{text}").into(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)]
    {
        assert_eq!(text_of_list(&file[..]).unwrap(), text);
    }
    for file in [&b"\xe9t\xe9,summer"[..], b"PK\x03\x04\0\0"] {
        assert_eq!(text_of_list(file), Err(AppError::ListNotText.into()));
    }
    assert_eq!(text_of_list(std::io::repeat(b'a')), Err(AppError::ListTooLong { max: 1000 }.into()));
}

#[test]
fn a_list_past_a_limit_is_refused() {
    let list = |count| (0..count).map(|at| format!("a{at},b{at}\n")).collect::<String>();
    assert_eq!(pairs(&list(2000)).len(), 2000);
    assert_eq!(read_word_list(&list(2001)), Err(AppError::TooManyPairs { max: 2000 }.into()));
    assert_eq!(read_word_list(&"a\n".repeat(20_001)), Err(AppError::TooManyPairs { max: 2000 }.into()));
    assert_eq!(read_word_list(&"x".repeat(1_000_001)), Err(AppError::ListTooLong { max: 1000 }.into()));
}
