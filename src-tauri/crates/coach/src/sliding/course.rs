//! Lists the drills of Fifteen, and deals their positions.

use std::ops::RangeInclusive;

use games::Code;

use crate::{Drill, Pick, Reason, teach};

pub(crate) static COURSE: [Drill; 9] = [
    Drill {
        name: "gap",
        example: "sliding:9 2 7 4/0 5 3 8/13 1 6 12/14 10 11 15,upto=0",
        draw: |pick| Shuffle { upto: 0, moves: 3..=6, ..FOUR }.draw(pick),
        teach,
    },
    Drill {
        name: "lead",
        example: "sliding:9 5 7 4/13 2 3 8/6 0 1 12/14 10 11 15,upto=1",
        draw: |pick| Shuffle { upto: 1, moves: 11..=20, ..FOUR }.draw(pick),
        teach,
    },
    Drill {
        name: "first",
        example: "sliding:9 5 7 4/13 1 3 8/6 0 11 2/10 14 12 15,upto=2",
        draw: |pick| Shuffle { upto: 2, moves: 16..=28, ..FOUR }.draw(pick),
        teach,
    },
    Drill {
        name: "pair",
        example: "sliding:1 2 7 9/13 5 3 8/6 4 0 12/10 14 11 15,upto=4",
        draw: |pick| Shuffle { home: &[1, 2], upto: 4, moves: 14..=26, ..FOUR }.draw(pick),
        teach,
    },
    Drill {
        name: "trap",
        example: "sliding:1 2 4 3/13 5 0 8/6 9 7 12/14 10 11 15,upto=4",
        draw: |pick| Shuffle { home: &[1, 2], is_trap: true, upto: 4, moves: 8..=30, ..FOUR }.draw(pick),
        teach,
    },
    Drill {
        name: "rows",
        example: "sliding:1 2 3 4/5 6 7 8/12 13 0 14/15 10 9 11,upto=15",
        draw: |pick| Shuffle { home: &[1, 2, 3, 4, 5, 6, 7, 8], moves: 20..=40, ..FOUR }.draw(pick),
        teach,
    },
    Drill {
        name: "square",
        example: "sliding:1 2 3 4/5 6 7 8/9 10 15 11/13 14 12 0,upto=15",
        draw: |pick| {
            Shuffle { home: &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 13, 14], moves: 3..=5, ..FOUR }.draw(pick)
        },
        teach,
    },
    Drill {
        name: "three",
        example: "sliding:5 4 6/7 3 1/0 8 2,upto=8",
        draw: |pick| Shuffle { side: 3, upto: 8, moves: 24..=44, ..FOUR }.draw(pick),
        teach,
    },
    Drill {
        name: "four",
        example: "sliding:0 12 7 6/3 4 8 13/10 5 1 14/2 11 9 15,upto=15",
        draw: |pick| FOUR.draw(pick),
        teach,
    },
];

struct Shuffle {
    side: u8,
    /// These tiles stay home and are not shuffled.
    home: &'static [u8],
    /// If true, the first row's last two tiles are swapped. If false, the lesson must never need to untangle
    /// a pair.
    is_trap: bool,
    upto: u8,
    /// The lesson's length must lie in this range.
    moves: RangeInclusive<u32>,
}

const FOUR: Shuffle = Shuffle { side: 4, home: &[], is_trap: false, upto: 15, moves: 70..=120 };

impl Shuffle {
    fn draw(&self, pick: Pick) -> Option<String> {
        let cells = self.side * self.side;
        let set = |cell: u8| match cell {
            3 | 4 if self.is_trap => Some(7 - cell),
            _ => self.home.contains(&cell).then_some(cell),
        };
        let mut loose: Vec<u8> = (0..cells).filter(|&tile| set(tile).is_none()).collect();
        let tile = |cell| set(cell).unwrap_or_else(|| loose.swap_remove(pick(loose.len()))).to_string();
        let code =
            format!("sliding:{},upto={}", (1..=cells).map(tile).collect::<Vec<_>>().join(" "), self.upto);
        let lesson = teach(&code.parse::<Code>().ok()?.deal())?;
        let meets_trap = lesson.tips.iter().any(|tip| matches!(tip.reason, Reason::Untangle { .. }));
        (self.moves.contains(&lesson.length()) && meets_trap == self.is_trap).then_some(code)
    }
}
