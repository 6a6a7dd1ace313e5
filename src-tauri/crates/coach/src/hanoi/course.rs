//! Lists the drills of the Tower of Hanoi, and deals their positions.

use games::{Code, Position};

use super::lesson::{self, Wording};
use crate::{Drill, Par, Pick, Plan, teach};

pub(crate) static COURSE: [Drill; 7] = [
    Drill {
        name: "two",
        before_level: 1,
        example: "hanoi:2,start=11",
        draw: |pick| tower(2, 3, pick),
        teach,
    },
    Drill {
        name: "tower",
        before_level: 1,
        example: "hanoi:3,start=111",
        draw: |pick| tower(3, 3, pick),
        teach: |position| worded(position, Wording::Towers),
    },
    Drill {
        name: "odd",
        before_level: 2,
        example: "hanoi:4,start=1111",
        draw: |pick| tower(3 + pick(2), 3, pick),
        teach,
    },
    Drill { name: "scattered", before_level: 3, example: "hanoi:4,start=3231", draw: scattered, teach },
    Drill {
        name: "round",
        before_level: 4,
        example: "hanoi:4,goal=right,start=1111",
        draw: |pick| tower(5, 3, pick),
        teach: |position| worded(position, Wording::SmallestRound),
    },
    Drill {
        name: "pegs",
        before_level: 5,
        example: "hanoi:4,pegs=4,start=1111",
        draw: |pick| tower(4 + pick(2), 4, pick),
        teach,
    },
    Drill {
        name: "six",
        before_level: 7,
        example: "hanoi:6,start=111111",
        draw: |pick| tower(6, 3, pick),
        teach: |position| worded(position, Wording::SmallestRound),
    },
];

fn worded(position: &Position, wording: Wording) -> Option<Plan> {
    let Position::Hanoi(tower) = position else { return None };
    Some(Plan::new(position, lesson::teach(tower, wording)))
}

/// Draws a tower on any peg, with either goal. If it stands on its goal, the code fails to parse and is drawn
/// again.
fn tower(discs: usize, pegs: usize, pick: Pick) -> Option<String> {
    let (goal, start) = (["middle", "right"][pick(2)], (pick(pegs) + 1).to_string().repeat(discs));
    Some(format!("hanoi:{discs},pegs={pegs},goal={goal},start={start}"))
}

fn scattered(pick: Pick) -> Option<String> {
    let start: String = (0..4).map(|_| ['1', '2', '3'][pick(3)]).collect();
    let code = format!("hanoi:4,start={start}");
    let par = Par::without_search(&code.parse::<Code>().ok()?.deal())?;
    (par.moves >= 8.0 && "123".chars().all(|peg| start.contains(peg))).then_some(code)
}
