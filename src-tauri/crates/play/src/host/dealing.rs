//! Commands that replace a seat's game with another.

use std::time::Duration;

use games::memory::Deck;
use games::{Code, Kind, Setup};
use photo::Frame;
use rand::seq::IndexedRandom;

use super::Host;
use super::table::Table;
use crate::course::Course;
use crate::session::{Deal, Session};
use crate::{Cut, EarlierGame, HostError, PictureInfo, Result, Seat, View};

impl Host {
    /// The deal that `code` names, ready for its first move.
    pub fn open_game(&self, code: &str, slot: Option<&str>) -> Result<View> {
        let code: Code = code.parse()?;
        let seat = Seat::new(code.setup.kind(), slot)?;
        self.replace(&seat, |table, now| table.deal(code, None, now))
    }

    /// A game chosen by the player, with `picture` on its tiles.
    pub fn set_up_game(&self, code: &str, picture: Option<Cut>, slot: Option<&str>) -> Result<View> {
        let code: Code = code.parse()?;
        let seat = Seat::new(code.setup.kind(), slot)?;
        self.replace(&seat, |table, now| {
            let checked = |cut: Cut| {
                table
                    .picture(&cut.picture)
                    .map(|info| PictureInfo { turns: cut.turns % 4, ..info }.cut(cut.frame))
            };
            let picture = picture.map(checked).transpose()?;
            Ok(table.deal(code, picture, now)?.with_preview())
        })
    }

    /// Another deal with the same size, options and picture. A daily round has only the one.
    pub fn new_game(&self, seat: &Seat) -> Result<View> {
        if let Some(Course::Daily(_)) = Course::of(&seat.slot) {
            return self.restart(seat);
        }
        self.replace(seat, |table, now| {
            let Deal { code, pictures, .. } = table.session(seat, now).deal.clone();
            let picture = pictures.into_iter().next().filter(|cut| table.picture(&cut.picture).is_ok());
            Ok(table.deal(code.unseeded(), picture, now)?.with_preview())
        })
    }

    /// Photo Swap on a whole picture, with about as many tiles as the last game.
    pub fn play_picture(&self, id: &str) -> Result<View> {
        let (side, fits_grid) = {
            let mut table = self.table.lock();
            let grid = table.session(&Seat::free(Kind::Swap), self.clock.now()).deal.code.setup.grid();
            (grid.map_or(0.0, |grid| (grid.cells() as f64).sqrt()).round() as u8, table.settings.fit_grid)
        };
        let info = self.table.lock().picture(id)?;
        let fit = super::library::fit(&info, side, fits_grid);
        self.set_up_game(&format!("swap:{}x{}", fit.columns, fit.rows), Some(info.cut(fit.frame)), None)
    }

    /// A new attempt at the same deal, so a restart by mistake can be brought back too.
    pub fn restart(&self, seat: &Seat) -> Result<View> {
        self.replace(seat, |table, now| Ok(Session::attempt(table.session(seat, now).deal.clone())))
    }

    pub fn earlier_games(&self, seat: &Seat) -> Result<Vec<EarlierGame>> {
        self.table.lock().earlier_games(seat, self.clock.now())
    }

    /// Without an id, the game that was replaced last.
    pub fn bring_back(&self, seat: &Seat, id: Option<i64>) -> Result<View> {
        self.replace(seat, |table, now| {
            let mut earlier = table.earlier_games(seat, now)?.into_iter();
            let game =
                earlier.find(|game| id.is_none_or(|id| id == game.id)).ok_or(HostError::NoEarlierGame)?;
            let session = table.load(seat, game.id).ok_or(HostError::GameSetAside)?;
            table.store.make_current(seat, game.id)?;
            Ok(session)
        })
    }

    /// If `next` fails, the current game is untouched.
    pub(super) fn replace(
        &self,
        seat: &Seat,
        next: impl FnOnce(&mut Table, Duration) -> Result<Session>,
    ) -> Result<View> {
        let mut table = self.table.lock();
        let now = self.clock.now();
        let session = next(&mut table, now)?;
        if session.stopwatch().is_running() {
            table.pause_all_but(Some(seat), now);
        }
        Ok(table.replace(seat, session, now).view(now))
    }
}

impl Table {
    /// The deal that the slot's course sets, or else the classic one.
    pub fn first_game(&mut self, seat: &Seat, now: Duration) -> Session {
        let course = Course::of(&seat.slot);
        let classic = || seat.game.classic().parse().expect("the classic codes are valid");
        let code = course.map_or_else(classic, |course| course.code(seat.game));
        let (code, picture) = match (course, &code.setup) {
            (Some(Course::Level(number)), Setup::Swap(grid)) => self.picture_level(number, *grid),
            (None, Setup::Swap(_)) => (code, Some(default_picture())),
            _ => (code, None),
        };
        let mut session = self.deal(code, picture, now).expect("a set deal needs only what is built in");
        session.is_fresh = true;
        session.with_preview()
    }

    /// The player's photos, oldest first, take turns with the built-in pictures.
    fn picture_level(&self, number: usize, grid: games::Grid) -> (Code, Option<Cut>) {
        let photos = self.store.photos().unwrap_or_default();
        let mut own = photos.iter().rev().cloned();
        let built_in: Vec<PictureInfo> = PictureInfo::built_in().collect();
        let mut in_turn = built_in.into_iter().cycle().flat_map(|info| [Some(info), own.next()]).flatten();
        let info = in_turn.nth(number - 1).expect("the pictures go round");
        let (width, height) = info.turned_size();
        let (columns, rows) =
            if height > width { (grid.rows(), grid.columns()) } else { (grid.columns(), grid.rows()) };
        let frame = Frame::centred((width, height), columns as f64 / rows as f64);
        (format!("swap:{columns}x{rows}").parse().expect("a turned grid is a grid"), Some(info.cut(frame)))
    }

    fn earlier_games(&mut self, seat: &Seat, now: Duration) -> Result<Vec<EarlierGame>> {
        let current = self.session(seat, now).id;
        Ok(self.store.earlier_games(seat, current)?)
    }

    fn deal(&mut self, mut code: Code, chosen: Option<Cut>, now: Duration) -> Result<Session> {
        let named = code.picture.as_deref().map(PictureInfo::named).transpose()?;
        let picture = chosen.or(named.map(|info| info.whole()));
        let pictures = match &mut code.setup {
            Setup::Hanoi(_) => Vec::new(),
            Setup::Sliding(setup) => Vec::from_iter(picture.map(|cut| with_square_tiles(cut, setup.grid()))),
            Setup::Swap(_) => vec![picture.unwrap_or_else(|| self.current_picture(now))],
            Setup::Memory(setup) if setup.deck == Deck::Photos => {
                let photos = self.store.photos()?;
                if photos.len() < setup.pairs() {
                    setup.deck = Deck::Pictures;
                    return Ok(Session::deal(code, Vec::new()));
                }
                photos.sample(&mut rand::rng(), setup.pairs()).map(PictureInfo::whole).collect()
            }
            Setup::Memory(_) => Vec::new(),
        };
        Ok(Session::deal(code, pictures))
    }

    /// That of free play, unless it has left the library.
    fn current_picture(&mut self, now: Duration) -> Cut {
        let shown = self.session(&Seat::free(Kind::Swap), now).deal.pictures.first().cloned();
        shown.filter(|cut| self.picture(&cut.picture).is_ok()).unwrap_or_else(default_picture)
    }
}

fn default_picture() -> Cut {
    PictureInfo::built_in().next().expect("there are built-in pictures").whole()
}

fn with_square_tiles(cut: Cut, grid: games::Grid) -> Cut {
    let Frame { x, y, width, height } = cut.frame;
    let inner = Frame::centred((width, height), grid.columns() as f64 / grid.rows() as f64);
    Cut { frame: Frame { x: x + inner.x, y: y + inner.y, ..inner }, ..cut }
}
