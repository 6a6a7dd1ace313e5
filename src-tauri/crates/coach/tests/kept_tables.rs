//! Tests the tables that are kept on disk, including damaged files and failed writes.

mod support;

use std::fs;
use std::path::Path;

use coach::Budget;
use support::{deal, replayed};

/// These are the quickest sizes to build that are kept on disk. Only one stays in memory, so alternating
/// reads the folder.
const BOARDS: [(&str, &str, u32); 2] = [
    ("sliding-7x2.tables", "sliding:3 10 8 1 7 5 4/0 11 9 2 13 6 12", 52),
    ("sliding-2x7.tables", "sliding:1 0/3 7/5 4/9 2/10 12/13 8/6 11", 46),
];

fn solve(turn: usize) {
    let (_, code, distance) = BOARDS[turn % 2];
    let plan = coach::solve(&deal(code), &Budget::unlimited());
    assert_eq!((replayed(&plan), plan.is_exact), (distance, true));
}

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// Raises the file's version and corrects its checksum, so that only the version is wrong.
fn of_the_next_version(file: &[u8]) -> Vec<u8> {
    let mut file = file[..file.len() - 4].to_vec();
    file["Par Four tables\n".len()] += 1;
    file.extend(crc32fast::hash(&file).to_le_bytes());
    file
}

// This is a single test, because the folder is chosen for the whole process.
#[test]
fn answers_are_right_and_files_are_mended_whatever_is_in_the_folder() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path().join("cache/tables");
    let path = |turn: usize| folder.join(BOARDS[turn % 2].0);
    coach::keep_tables_in(folder.clone());

    coach::solve(&deal("sliding:3x3#a"), &Budget::unlimited());
    assert!(!folder.exists(), "small tables are not kept");

    let good = [0, 1].map(|turn| {
        solve(turn);
        fs::read(path(turn)).unwrap()
    });

    // Any write would delete the leftover file, so its survival shows that nothing was written.
    let leftover = folder.join("sliding-left.part");
    fs::write(&leftover, "half").unwrap();
    fs::write(folder.join("other.tables"), "not ours").unwrap();
    (0..2).for_each(solve);
    assert!(leftover.exists(), "good files are read, and not built again");

    for (turn, damage) in
        ["missing", "empty", "cut", "longer", "zeroed", "version", "size"].iter().enumerate()
    {
        let file = &good[turn % 2];
        let (front, back) = file.split_at(file.len() / 2);
        match *damage {
            "missing" => fs::remove_file(path(turn)),
            "empty" => fs::write(path(turn), []),
            "cut" => fs::write(path(turn), front),
            "longer" => fs::write(path(turn), [file, &[0][..]].concat()),
            "zeroed" => fs::write(path(turn), [front, &[0; 4096], &back[4096..]].concat()),
            "version" => fs::write(path(turn), of_the_next_version(file)),
            _ => fs::write(path(turn), &good[(turn + 1) % 2]),
        }
        .unwrap();
        solve(turn);
        assert!(fs::read(path(turn)).unwrap() == *file, "{damage}");
    }
    let expected = ["other.tables", BOARDS[1].0, BOARDS[0].0];
    assert_eq!(names(&folder), expected);

    // The write fails at its last step, and leaves nothing behind.
    fs::remove_file(path(1)).unwrap();
    fs::create_dir(path(1)).unwrap();
    solve(1);
    assert_eq!(names(&folder), expected);

    // No folder can be made inside a file, whoever runs the test.
    coach::keep_tables_in(path(0).join("tables"));
    solve(0);
}
