//! Coaches the jigsaw. It has no par, so a hint is simply the next piece for what the player has built.

use games::Game;
use games::jigsaw::{Destination, Jigsaw, Move, Point};

use crate::coaching::{Coach, Way};
use crate::review::Judgement;
use crate::{Budget, Par, Reason, StarScale, Tip};

impl Coach for Jigsaw {
    fn solve(&self, _: &Budget) -> Way {
        Way { tips: solve(self), is_exact: false }
    }

    fn par_at_once(&self) -> Option<Par> {
        None
    }

    fn star_scale(&self) -> StarScale {
        StarScale::STRICT
    }

    fn judge(&self) -> Judgement {
        let tips = solve(self);
        Judgement {
            distance: tips.len() as f64,
            is_exact: false,
            best: tips.into_iter().next().map(|tip| tip.notation),
        }
    }
}

/// Gives the offset to build at: that of the largest group, if the whole picture has room there, or else the frame's.
fn building_site(jigsaw: &Jigsaw) -> Point {
    let count = jigsaw.grid().cells();
    let mut sizes = vec![0; count];
    (0..count).for_each(|piece| sizes[jigsaw.group_of(piece)] += 1);
    let has_room =
        |&offset: &Point| [0, count - 1].iter().all(|&end| jigsaw.is_on_table(jigsaw.home_at(end, offset)));
    let begun = (0..count).filter(|&group| sizes[group] > 1 || (sizes[group] == 1 && jigsaw.is_fixed(group)));
    let sites =
        begun.filter_map(|group| Some((sizes[group], jigsaw.upright_offset(group).filter(has_room)?)));
    sites.max().map_or([0, 0], |(_, offset)| offset)
}

/// Adds one neighbour after another to what is built, and those of the rim first, as people do.
fn solve(start: &Jigsaw) -> Vec<Tip> {
    let (mut jigsaw, grid, site) = (start.clone(), start.grid(), building_site(start));
    let mut tips = Vec::new();
    while !jigsaw.is_solved() {
        let is_built = |piece: usize| jigsaw.upright_offset(piece) == Some(site);
        let is_next =
            |&piece: &usize| !is_built(piece) && grid.neighbours(piece).into_iter().flatten().any(is_built);
        let next = || (0..grid.cells()).filter(is_next);
        let piece = next().find(|&piece| grid.is_on_rim(piece)).or_else(|| next().next()).unwrap_or(0);
        // A fixed piece cannot come to the site, so the site goes to the frame.
        if jigsaw.is_fixed(piece) {
            let built = (0..grid.cells()).find(|&piece| is_built(piece)).expect("a neighbour is built");
            tips.push(play(&mut jigsaw, put(start, built, [0, 0]), Reason::PieceHome));
            tips.append(&mut solve(&jigsaw));
            break;
        }
        tips.push(match (jigsaw.turns(piece), next().next().is_none()) {
            (0, true) => play(&mut jigsaw, put(start, piece, site), Reason::StartWithCorner),
            (0, false) => play(&mut jigsaw, put(start, piece, site), Reason::PiecesJoin),
            _ => play(&mut jigsaw, Move::Turn(piece), Reason::NotUpright),
        });
    }
    tips
}

fn put(jigsaw: &Jigsaw, piece: usize, offset: Point) -> Move {
    Move::Put(vec![(piece, Destination::Table(jigsaw.home_at(piece, offset)))])
}

fn play(jigsaw: &mut Jigsaw, chosen: Move, reason: Reason) -> Tip {
    let tip = Tip::new(chosen, reason, Vec::new(), Vec::new());
    jigsaw.play(&tip.notation).expect("the whole picture has room at the site");
    tip
}
