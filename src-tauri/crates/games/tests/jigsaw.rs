//! Checks the jigsaw's rules against their description, and pins its deals and its cut.

use games::jigsaw::{Die, Jigsaw, Place, Side, TAB_REACH};
use games::{Board, Code, Error, Game, Position};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

fn deal(code: &str) -> Jigsaw {
    let Position::Jigsaw(jigsaw) = code.parse::<Code>().unwrap().deal() else { panic!("{code}") };
    jigsaw
}

fn after(code: &str, moves: &str) -> Jigsaw {
    let mut jigsaw = deal(code);
    moves.split_whitespace().for_each(|notation| drop(jigsaw.play(notation).unwrap()));
    jigsaw
}

fn field(jigsaw: &Jigsaw, name: &str) -> Value {
    json!(jigsaw.board())["pieces"].as_array().unwrap().iter().map(|piece| piece[name].clone()).collect()
}

fn die(code: &str) -> Die {
    let code: Code = code.parse().unwrap();
    Die::new(code.setup.grid().unwrap(), code.seed.as_ref())
}

#[test]
fn pieces_join_and_are_fixed_as_the_rules_example_says() {
    let joined = after("jigsaw:3x2#a", "1@150,-100 2@270,-90");
    assert_eq!(field(&joined, "at"), json!([[150, -100], [250, -100], null, null, null, null]));
    assert_eq!(field(&joined, "group"), json!([1, 1, 3, 4, 5, 6]));
    let home = after("jigsaw:3x2#a", "1@150,-100 2@270,-90 3@205,10 1@10,10");
    assert_eq!(field(&home, "at"), json!([[0, 0], [100, 0], [200, 0], null, null, null]));
    assert_eq!(field(&home, "group"), json!([1, 1, 1, 4, 5, 6]));
    assert_eq!(home.progress(), Some(0.5));
}

#[test]
fn the_game_is_won_wherever_the_picture_lies() {
    let won = after("jigsaw:2x2#a", "1@-200,200 2@-100,200 3@-200,300 4@-75,275");
    assert!(won.is_solved() && !won.is_fixed(0));
    assert_eq!(won.progress(), Some(1.0));
}

#[test]
fn a_turned_piece_clicks_only_as_it_comes_upright() {
    let mut jigsaw = after("jigsaw:3x2#a", "1@0,0 2r 2@110,-20 2r 2r");
    assert_eq!((jigsaw.place(1), jigsaw.group_of(1)), (Place::Table([10, -20]), 1));
    jigsaw.play("2r").unwrap();
    assert_eq!((jigsaw.place(1), jigsaw.group_of(1)), (Place::Table([0, 0]), 0));
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let jigsaw = after("jigsaw:3x2#a", "1@150,-100 2@250,-100 6@200,100");
    let unreadable = Error::BadNotation { example: "17@320,-450" };
    let too_many = "3t1;".repeat(3000);
    for (notation, error) in [
        ("0@0,0", Error::NoSuchPiece { max: 6 }),
        ("7r", Error::NoSuchPiece { max: 6 }),
        ("3@-301,0", Error::OffTable),
        ("3@0,301", Error::OffTable),
        ("3@99999999999999999999,0", Error::OffTable),
        // Piece 2 would be the one that is off the table.
        ("1@401,0", Error::OffTable),
        ("3@0,-200;4@501,0", Error::OffTable),
        ("6@0,0", Error::PieceFixed),
        ("6r", Error::PieceFixed),
        ("6t1", Error::PieceFixed),
        ("1r", Error::PieceJoined),
        ("2t2", Error::PieceJoined),
        ("3t0", Error::NoSuchTray { max: 20 }),
        ("3t257", Error::NoSuchTray { max: 20 }),
        ("1@0,0;2@100,0", Error::PieceTwice { piece: 2 }),
        ("3@1.5,2", unreadable.clone()),
        ("3r;4r", unreadable.clone()),
        ("", unreadable.clone()),
        (&too_many, unreadable.clone()),
    ] {
        let mut played = jigsaw.clone();
        assert_eq!(played.play(notation), Err(error), "{notation}");
        assert_eq!(played, jigsaw, "{notation}");
    }
}

#[test]
fn moves_and_codes_are_read_as_people_type_them() {
    for (typed, standard) in
        [(" 3 @ −300, +300\n", "3@-300,300"), ("３Ｒ", "3r"), ("3T2 ; 4@–5,0", "3t2;4@-5,0")]
    {
        assert_eq!(deal("jigsaw:3x2#a").play(typed).unwrap().unwrap().notation, standard);
    }
    let read = |code: &str| code.parse::<Code>().map(|code| code.to_string());
    assert_eq!(
        read(" Jigsaw:12×9, Rotation, picture=reef#K3F9\n").unwrap(),
        "jigsaw:12x9,rotation,picture=reef#k3f9"
    );
    assert_eq!(read("jigsaw:64x32"), Err(Error::TooManyPieces { count: 2048, max: 2000 }));
    assert_eq!(read("jigsaw:65x2"), Err(Error::SizeOutOfRange { size: "65".into(), min: 2, max: 64 }));
}

/// This follows the rules' description word for word, with a place for each piece and no regard for speed.
#[derive(Clone)]
struct Model {
    columns: i32,
    offsets: Vec<Option<[i32; 2]>>,
    turns: Vec<u8>,
    groups: Vec<usize>,
}

impl Model {
    fn home(&self, piece: usize) -> [i32; 2] {
        [100 * (piece as i32 % self.columns), 100 * (piece as i32 / self.columns)]
    }

    fn shift(&mut self, group: usize, offset: Option<[i32; 2]>) {
        (0..self.groups.len())
            .filter(|&piece| self.groups[piece] == group)
            .for_each(|piece| self.offsets[piece] = offset);
    }

    /// Lists the fitting neighbours of a piece's group, the nearest first.
    fn fitting(&self, piece: usize) -> Vec<(i32, usize)> {
        let all = || 0..self.groups.len();
        let is_beside = |one, other| {
            self.home(one).iter().zip(self.home(other)).map(|(a, b)| (a - b).abs()).sum::<i32>() == 100
        };
        let is_neighbour =
            |other| all().any(|own| self.groups[own] == self.groups[piece] && is_beside(own, other));
        let others =
            all().filter(|&other| self.groups[other] != self.groups[piece] && self.turns[other] == 0);
        let differences = others.filter(|&other| is_neighbour(other)).filter_map(|other| {
            let ([x, y], [its_x, its_y]) = self.offsets[piece].zip(self.offsets[other])?;
            ((x - its_x).abs() <= 25 && (y - its_y).abs() <= 25)
                .then_some(((x - its_x).abs() + (y - its_y).abs(), other))
        });
        let mut fitting: Vec<_> = differences.collect();
        fitting.sort_unstable();
        fitting
    }

    fn click(&mut self, piece: usize) {
        let Some([x, y]) = self.offsets[piece].filter(|_| self.turns[piece] == 0) else { return };
        let nearest = self.fitting(piece).first().map(|&(_, other)| self.offsets[other]);
        let offset =
            if x.abs() <= 25 && y.abs() <= 25 { Some([0, 0]) } else { nearest.unwrap_or(Some([x, y])) };
        self.shift(self.groups[piece], offset);
        while let Some(&(_, other)) = self.fitting(piece).first() {
            let joined = [self.groups[piece], self.groups[other]];
            self.shift(joined[1], offset);
            self.groups
                .iter_mut()
                .filter(|group| joined.contains(group))
                .for_each(|group| *group = joined[0].min(joined[1]));
        }
    }

    fn pieces(&self) -> [Value; 3] {
        let at = |piece: usize| {
            self.offsets[piece].map(|[x, y]: [i32; 2]| [self.home(piece)[0] + x, self.home(piece)[1] + y])
        };
        [
            json!(Vec::from_iter((0..self.groups.len()).map(at))),
            json!(self.turns),
            self.groups.iter().map(|group| group + 1).collect(),
        ]
    }
}

/// Makes the whole board that the page would have after taking in a move's changes.
fn with_changes(model: &Model, mut pieces: Value, changes: &Value) -> Value {
    for group in changes["groups"].as_array().unwrap() {
        let first = &group["first"];
        let is_member = |piece: usize| {
            pieces[piece]["group"] == first["group"]
                || group["gained"].as_array().unwrap().contains(&json!(piece + 1))
        };
        let origin = model.home(first["group"].as_u64().unwrap() as usize - 1);
        for piece in Vec::from_iter((0..model.groups.len()).filter(|&piece| is_member(piece))) {
            pieces[piece] = first.clone();
            for (axis, at) in pieces[piece]["at"].as_array_mut().into_iter().flatten().enumerate() {
                *at = json!(at.as_i64().unwrap() as i32 + model.home(piece)[axis] - origin[axis]);
            }
        }
    }
    pieces
}

#[test]
fn random_games_agree_with_the_description_keep_groups_rigid_and_replay_alike() {
    let (rng, mut joins) = (&mut ChaCha8Rng::seed_from_u64(3), 0);
    for seed in 0..150 {
        let (columns, rows) = (rng.random_range(2..6), rng.random_range(2..5));
        let code = format!("jigsaw:{columns}x{rows}{}#{seed}", if seed % 3 == 0 { ",rotation" } else { "" });
        let (mut jigsaw, count, mut moves) = (deal(&code), columns * rows, Vec::new());
        let turns = (0..count).map(|piece| jigsaw.turns(piece)).collect();
        let mut model = Model {
            columns: columns as i32,
            offsets: vec![None; count],
            turns,
            groups: (0..count).collect(),
        };
        for _ in 0..120 {
            let (piece, mut next, before) = (rng.random_range(0..count), model.clone(), jigsaw.clone());
            let notation = match rng.random_range(0..8) {
                0 | 1 => {
                    next.turns[piece] = (next.turns[piece] + 1) % 4;
                    format!("{}r", piece + 1)
                }
                2 => {
                    next.offsets[piece] = None;
                    format!("{}t2", piece + 1)
                }
                _ => {
                    // The offsets crowd together, so that pieces often click, and pull others.
                    let offset = [rng.random_range(10..110), rng.random_range(-45..45)];
                    next.shift(next.groups[piece], Some(offset));
                    format!(
                        "{}@{},{}",
                        piece + 1,
                        model.home(piece)[0] + offset[0],
                        model.home(piece)[1] + offset[1]
                    )
                }
            };
            let is_fixed = model.offsets[piece] == Some([0, 0]) && model.turns[piece] == 0;
            let is_single = model.groups.iter().filter(|&&group| group == model.groups[piece]).count() == 1;
            assert_eq!(
                jigsaw.play(&notation).is_ok(),
                !is_fixed && (is_single || notation.contains('@')),
                "{code} {notation}"
            );
            if jigsaw == before {
                continue;
            }
            next.click(piece);
            joins += usize::from(next.groups != model.groups);
            model = next;
            moves.push(notation);
            assert_eq!(
                ["at", "turns", "group"].map(|name| field(&jigsaw, name)),
                model.pieces(),
                "{code} {moves:?}"
            );
            assert_eq!(jigsaw.is_solved(), model.groups.iter().all(|&group| group == 0));
            let changes = jigsaw.board_since(&Position::Jigsaw(before.clone()));
            assert!(
                matches!(changes, Board::JigsawChanges(_))
                    && json!(changes)["since"] == json!(before.board())["key"]
            );
            let updated = with_changes(&model, json!(before.board())["pieces"].take(), &json!(changes));
            assert_eq!(updated, json!(jigsaw.board())["pieces"], "{code} {moves:?}");
        }
        assert_eq!(after(&code, &moves.join(" ")), jigsaw);
    }
    assert!(joins > 300, "{joins}");
}

#[test]
fn pieces_that_move_together_do_not_catch_each_other_on_the_way() {
    // Piece 1 lands where it would fit piece 2, if that had not been lifted with it.
    let moved = after("jigsaw:3x2#a", "1@-300,-200 2@100,200 1@0,200;2@400,300");
    assert_eq!(field(&moved, "group"), json!([1, 2, 3, 4, 5, 6]));
    assert_eq!(field(&moved, "at")[1], json!([400, 300]));
}

#[test]
fn a_layout_with_a_piece_twice_or_missing_is_refused() {
    let (setup, layout) =
        ("jigsaw:3x2".parse::<Code>().unwrap().setup, deal("jigsaw:3x2,rotation#a").layout());
    for broken in [
        layout[..10].to_vec(),
        [&layout[..], &[0]].concat(),
        [&layout[..10], &layout[..2]].concat(),
        vec![255; 12],
    ] {
        assert_eq!(setup.restore(&broken), Err(Error::BadLayout));
    }
}

#[test]
fn a_seed_gives_the_same_tray_and_the_same_cut_in_every_release() {
    let dealt = deal("jigsaw:3x2,rotation#k3f9");
    assert_eq!(
        [field(&dealt, "rank"), field(&dealt, "turns")],
        [json!([2, 1, 3, 5, 4, 6]), json!([1, 2, 1, 3, 1, 0])]
    );
    use Side::*;
    assert_eq!(die("jigsaw:3x3#k3f9").sides(4), [Socket, Socket, Tab, Tab]);
    let points = |code: &str, count| {
        let die = die(code);
        (0..count).flat_map(move |piece| die.outline(piece, [120.0, 100.0])).flatten().flatten()
    };
    let sum = |code, count| {
        points(code, count).fold(0u32, |sum, at: f32| sum.wrapping_mul(31).wrapping_add(at.to_bits()))
    };
    assert_eq!([sum("jigsaw:3x3#k3f9", 9), sum("jigsaw:50x40#z", 2000)], [806_814_118, 2_456_337_986]);
}

#[test]
fn every_piece_has_a_shape_of_its_own_that_meets_its_neighbours_and_stays_near_its_cell() {
    let (die, mut shapes) = (die("jigsaw:50x40#k3f9"), std::collections::HashSet::new());
    for piece in 0..2000 {
        let (outline, corner) =
            (die.outline(piece, [100.0; 2]), [piece % 50, piece / 50].map(|line| 100.0 * line as f32));
        let points =
            Vec::from_iter(outline.iter().flatten().map(|at| [at[0] - corner[0], at[1] - corner[1]]));
        assert!(points.iter().flatten().all(|at| (at - 50.0).abs() <= 50.0 + 100.0 * TAB_REACH), "{piece}");
        assert!(
            shapes.insert(Vec::from_iter(points.iter().flatten().map(|at| at.round() as i32))),
            "{piece}"
        );
        for (side, next) in [(1, piece + 1), (2, piece + 50)]
            .into_iter()
            .filter(|&(side, _)| die.sides(piece)[side] != Side::Straight)
        {
            let theirs = die.outline(next, [100.0; 2]);
            let shared = outline.iter().filter(|&&[a, b, c, d]| theirs.contains(&[d, c, b, a])).count();
            assert_eq!(shared, 8, "{piece}");
            assert_ne!(die.sides(piece)[side], die.sides(next)[(side + 2) % 4]);
        }
    }
}
