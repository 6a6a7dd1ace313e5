//! Lists the drills of Fifteen, and deals their positions. `tests/pupil.rs` plays them by their words alone.

use std::ops::RangeInclusive;

use games::Code;

use crate::{Drill, Pick, Reason, teach};

const TOP_ROWS: [(u8, u8); 8] = [(1, 1), (2, 2), (3, 3), (4, 4), (5, 5), (6, 6), (7, 7), (8, 8)];

pub(crate) static COURSE: [Drill; 10] = [
    Drill {
        name: "gap",
        before_level: 1,
        example: "sliding:9 2 7 4/0 5 3 8/13 1 6 12/14 10 11 15,upto=0",
        draw: |pick| Shuffle { upto: 0, moves: 3..=6, ..FOUR }.draw(pick),
        teach,
    },
    Drill {
        name: "square",
        before_level: 1,
        example: "sliding:1 2 3 4/5 6 7 8/9 10 15 11/13 14 12 0,upto=15",
        draw: |pick| {
            let set = [&TOP_ROWS[..], &[(9, 9), (10, 10), (13, 13), (14, 14)]].concat();
            Shuffle { set, moves: 3..=5, ..FOUR }.draw(pick)
        },
        teach,
    },
    Drill {
        name: "lead",
        before_level: 2,
        example: "sliding:9 5 7 4/13 2 3 8/6 0 1 12/14 10 11 15,upto=1",
        draw: |pick| Shuffle { upto: 1, moves: 11..=20, ..FOUR }.draw(pick),
        teach,
    },
    Drill {
        name: "first",
        before_level: 2,
        example: "sliding:9 5 7 4/13 1 3 8/6 0 11 2/10 14 12 15,upto=2",
        draw: |pick| Shuffle { upto: 2, moves: 16..=28, ..FOUR }.draw(pick),
        teach,
    },
    Drill {
        name: "pair",
        before_level: 2,
        example: "sliding:1 2 7 9/13 5 3 8/6 4 0 12/10 14 11 15,upto=4",
        // The trap is not taught yet, so the 4 starts too far away to stray into it.
        draw: |pick| {
            let set = vec![(1, 1), (2, 2), (13 + pick(2) as u8, 4)];
            Shuffle { set, upto: 4, moves: 14..=26, ..FOUR }.draw(pick)
        },
        teach,
    },
    Drill {
        name: "trap",
        before_level: 2,
        example: "sliding:1 2 4 3/13 5 0 8/6 9 7 12/14 10 11 15,upto=4",
        draw: |pick| {
            let set = vec![(1, 1), (2, 2), (3, 4), (4, 3)];
            Shuffle { set, meets_trap: Some(true), upto: 4, moves: 8..=30, ..FOUR }.draw(pick)
        },
        teach,
    },
    Drill {
        name: "rows",
        before_level: 2,
        example: "sliding:1 2 3 4/5 6 7 8/12 13 0 14/15 10 9 11,upto=15",
        draw: |pick| Shuffle { set: TOP_ROWS.into(), moves: 20..=40, ..FOUR }.draw(pick),
        teach,
    },
    Drill {
        name: "caught",
        before_level: 2,
        example: "sliding:1 2 3 4/5 6 7 8/13 0 10 11/9 14 12 15,upto=15",
        draw: |pick| {
            let set = [&TOP_ROWS[..], &[(9, 13), (13, 9)]].concat();
            Shuffle { set, meets_trap: Some(true), moves: 20..=50, ..FOUR }.draw(pick)
        },
        teach,
    },
    Drill {
        name: "three",
        before_level: 3,
        example: "sliding:5 4 6/7 3 1/0 8 2,upto=8",
        draw: |pick| Shuffle { side: 3, meets_trap: None, upto: 8, moves: 24..=60, ..FOUR }.draw(pick),
        teach,
    },
    Drill {
        name: "four",
        before_level: 5,
        example: "sliding:0 12 7 6/3 4 8 13/10 5 1 14/2 11 9 15,upto=15",
        draw: |pick| Shuffle { meets_trap: None, ..FOUR }.draw(pick),
        teach,
    },
];

struct Shuffle {
    side: u8,
    /// Each of these cells, counted from 1, is given its tile. The other tiles are shuffled.
    set: Vec<(u8, u8)>,
    /// This says whether the lesson must free a trapped tile, or must not. With `None`, either is allowed.
    meets_trap: Option<bool>,
    upto: u8,
    /// The lesson's length must lie in this range.
    moves: RangeInclusive<u32>,
}

const FOUR: Shuffle =
    Shuffle { side: 4, set: Vec::new(), meets_trap: Some(false), upto: 15, moves: 70..=140 };

impl Shuffle {
    fn draw(&self, pick: Pick) -> Option<String> {
        let cells = self.side * self.side;
        let mut loose: Vec<u8> =
            (0..cells).filter(|&tile| self.set.iter().all(|set| set.1 != tile)).collect();
        let tile = |cell| {
            let set = self.set.iter().find(|set| set.0 == cell);
            set.map_or_else(|| loose.swap_remove(pick(loose.len())), |set| set.1).to_string()
        };
        let code =
            format!("sliding:{},upto={}", (1..=cells).map(tile).collect::<Vec<_>>().join(" "), self.upto);
        let lesson = teach(&code.parse::<Code>().ok()?.deal())?;
        let has = |is_it: fn(Reason) -> bool| lesson.tips.iter().any(|tip| is_it(tip.reason));
        let meets_trap = has(|reason| matches!(reason, Reason::Untangle { .. }));
        // No drill teaches the shortcuts, so no deal needs one.
        let is_plain = !has(|reason| reason == Reason::LineUp);
        let fits =
            self.meets_trap.is_none_or(|must| must == meets_trap) && self.moves.contains(&lesson.length());
        (is_plain && fits).then_some(code)
    }
}
