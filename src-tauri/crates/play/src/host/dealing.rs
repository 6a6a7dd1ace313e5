//! Commands that replace a seat's game with another.

use std::time::Duration;

use games::{Code, Pictures, Setup, Size};
use photo::Frame;

use super::Host;
use super::profile::Profile;
use crate::attempt::{Attempt, Deal, Source};
use crate::features::decks;
use crate::live::LiveGame;
use crate::modes::{self, SetDeal, Slot};
use crate::{Aid, Cut, DealtDeck, HostError, PictureInfo, Purpose, Result, Room, Seat, View};

/// What a deal takes from the player's own things.
#[derive(Default)]
pub(super) struct Supply {
    pictures: Vec<Cut>,
    deck: Option<DealtDeck>,
    photos_available: Option<u8>,
}

impl Supply {
    pub fn of_picture(picture: Option<Cut>) -> Self {
        Self { pictures: picture.into_iter().collect(), ..Self::default() }
    }

    fn of_deck(deck: Option<DealtDeck>) -> Self {
        Self {
            pictures: deck.as_ref().map(|dealt| dealt.deck.cuts()).unwrap_or_default(),
            deck,
            ..Self::default()
        }
    }
}

impl Host {
    /// The deal that `code` names, ready for its first move.
    pub fn open_game(&self, code: &str, slot: Option<&str>) -> Result<View> {
        let code: Code = code.parse()?;
        self.open_in(&Seat::new(code.setup.kind(), slot)?, code)
    }

    /// Likewise, of what was pasted while `shown` was on screen. It opens in free play, or in that game's speed session.
    pub fn open_pasted(&self, text: &str, shown: &Seat) -> Result<View> {
        let code =
            Code::parse_beside(text, &self.with_game(shown, |game| game.attempt.deal.code.setup.clone()))?;
        let stays = shown.mode().is_a_race() && shown.game == code.setup.kind();
        self.open_in(&if stays { shown.clone() } else { Seat::free(code.setup.kind()) }, code)
    }

    fn open_in(&self, seat: &Seat, code: Code) -> Result<View> {
        let supply = self.supply(&code, None, None)?;
        self.replace(seat, |profile, now| profile.deal(code, supply, now))
    }

    /// A game chosen by the player, with `picture` on its tiles.
    pub fn set_up_game(&self, code: &str, picture: Option<Cut>, slot: Option<&str>) -> Result<View> {
        let view = self.set_up(code.parse()?, picture, slot)?;
        if let (Slot::Album(modes::Album(id)), [cut]) = (Seat::new(view.game, slot)?.slot, &view.pictures[..])
            && view.game == modes::OWN_PICTURE_GAME
            && cut.picture == id
        {
            // The deal stands even if the disk refuses this, and its view says that it is not saved.
            self.keep_framing(&view.code.parse()?, cut.clone()).ok();
        }
        Ok(view)
    }

    /// A game on pairs from one of the player's own decks.
    pub fn set_up_deck(&self, code: &str, deck: &str, slot: Option<&str>) -> Result<View> {
        let code: Code = code.parse()?;
        let (seat, supply) = (Seat::new(code.setup.kind(), slot)?, self.supply(&code, None, Some(deck))?);
        self.replace(&seat, |profile, now| profile.deal(code, supply, now))
    }

    /// Finding it reads pictures, so no lock is held.
    fn supply(&self, code: &Code, picture: Option<Cut>, deck: Option<&str>) -> Result<Supply> {
        Ok(match code.setup.traits().pictures {
            Pictures::Photos(count) => Supply {
                pictures: decks::draw_photos(self, count)?,
                photos_available: Some(decks::count_distinct_photos(self)? as u8),
                deck: None,
            },
            Pictures::Faces(count) => {
                Supply::of_deck(deck.map(|id| decks::draw_pairs(self, id, count)).transpose()?)
            }
            Pictures::None | Pictures::Optional(_) | Pictures::Needed(_) => Supply::of_picture(picture),
        })
    }

    /// What `code` would deal here, where a deck may be short of photos.
    pub fn size_of(&self, code: &str) -> Result<Size> {
        let setup = code.parse::<Code>()?.setup;
        let Pictures::Photos(_) = setup.traits().pictures else { return Ok(setup.size()) };
        Ok(setup.for_library(decks::count_distinct_photos(self)?).size())
    }

    pub(super) fn set_up(&self, code: Code, picture: Option<Cut>, slot: Option<&str>) -> Result<View> {
        let seat = Seat::new(code.setup.kind(), slot)?;
        let checked = |cut: Cut| {
            let info = self.profile.lock().picture(&cut.picture);
            info.map(|info| PictureInfo { turns: cut.turns % 4, ..info }.cut(cut.frame))
        };
        let picture = picture.map(checked).transpose()?;
        check_picture(&seat, picture.as_ref())?;
        if picture.as_ref().zip(code.setup.grid()).is_some_and(|(cut, grid)| !cut.has_room_for(grid)) {
            return Err(HostError::FrameTooNarrow.into());
        }
        let supply = self.supply(&code, picture, None)?;
        self.replace(&seat, |profile, now| Ok(profile.deal(code, supply, now)?.with_preview(&seat)))
    }

    /// Another deal with the same size, options and picture. A daily round has only the one.
    pub fn new_game(&self, seat: &Seat) -> Result<View> {
        if !seat.mode().deals_again() {
            return self.restart(seat);
        }
        if seat.mode().drill().is_some() {
            return self.replace(seat, |profile, now| Ok(profile.first_game(seat, now)));
        }
        self.deal_again(seat, |setup| Some(setup.clone()))
    }

    /// Likewise, one size up.
    pub fn larger_game(&self, seat: &Seat) -> Result<View> {
        self.deal_again(seat, |setup| setup.larger().filter(|_| seat.mode().has_options()))
    }

    fn deal_again(&self, seat: &Seat, next: impl FnOnce(&Setup) -> Option<Setup>) -> Result<View> {
        let Deal { code, pictures, deck, room, .. } = self.with_game(seat, |game| game.attempt.deal.clone());
        let code = Code { setup: next(&code.setup).ok_or(HostError::NotInThisGame)?, ..code };
        self.deal_after(seat, code, (pictures, deck), room)
    }

    /// A new deal with the size and options of one whose picture or deck has been removed.
    pub(crate) fn deal_like(&self, seat: &Seat, code: Code) -> Result<View> {
        self.deal_after(seat, code, (Vec::new(), None), None)
    }

    /// A new deal of `code`, which shows the last deal's picture or deck if that is still there.
    fn deal_after(
        &self,
        seat: &Seat,
        code: Code,
        (pictures, deck): (Vec<Cut>, Option<DealtDeck>),
        room: Option<Room>,
    ) -> Result<View> {
        let code = code.unseeded();
        let last = pictures.into_iter().next().filter(|_| code.setup.grid().is_some());
        let info = last.as_ref().and_then(|cut| self.profile.lock().picture(&cut.picture).ok());
        let is_as_it_was =
            info.as_ref().zip(last.as_ref()).is_some_and(|(info, cut)| info.turns == cut.turns);
        let (code, picture) = match code.setup.traits().pictures {
            _ if is_as_it_was => (code, last),
            // Its picture has been turned or removed since.
            Pictures::Needed(grid) => {
                let info = info.unwrap_or_else(PictureInfo::first);
                let chosen = matches!(seat.slot, Slot::Album(_)).then(|| self.chosen_framing(&info));
                match (chosen.transpose()?.flatten(), seat.mode().has_options()) {
                    (Some((code, cut)), _) => (code, Some(cut)),
                    (None, true) => self.fitted(&info, side_of(grid), modes::is_joined(&code.setup), room)?,
                    (None, false) => (code, Some(with_square_tiles(info.whole(), grid))),
                }
            }
            _ => (code, info.map(|info| info.whole())),
        };
        check_picture(seat, picture.as_ref())?;
        let supply = self.supply(&code, picture, deck.as_ref().map(|dealt| &dealt.deck.id[..]));
        // A deck that has shrunk leaves the game the pairs that it has.
        let is_enough =
            |dealt: &DealtDeck| code.setup.traits().pictures == Pictures::Faces(dealt.deck.pairs.len());
        let supply =
            supply.or_else(|error| deck.filter(is_enough).map(Some).map(Supply::of_deck).ok_or(error))?;
        self.replace(seat, |profile, now| Ok(profile.deal(code, supply, now)?.with_preview(seat)))
    }

    /// A puzzle of a whole picture, with about as many tiles as the last game.
    pub fn play_picture(&self, id: &str) -> Result<View> {
        self.play_picture_in(id, None)
    }

    /// Likewise, cropped to fill `room` if the settings say so.
    pub fn play_picture_in(&self, id: &str, room: Option<Room>) -> Result<View> {
        let last =
            self.with_game(&Seat::free(modes::OWN_PICTURE_GAME), |game| game.attempt.deal.code.setup.clone());
        let info = self.profile.lock().picture(id)?;
        let (code, cut) =
            self.fitted(&info, last.grid().map_or(0, side_of), modes::is_joined(&last), room)?;
        self.set_up(code, cut, None)
    }

    /// A new attempt at the same deal, so a restart by mistake can be brought back too.
    /// Cards that were drawn afresh cannot be unseen, so they are dealt anew. A practice goes back to the move that it was begun at.
    pub fn restart(&self, seat: &Seat) -> Result<View> {
        // A drill that is done alone is judged on a fresh position.
        if seat.mode().drill().is_some() && seat.mode().deals_again() {
            return self.new_game(seat);
        }
        let source = self.with_game(seat, |game| game.attempt.deal.source);
        if let Some(view) = source.and_then(|Source { win, step }| self.try_from(win, step).ok()) {
            return Ok(view);
        }
        self.replace(seat, |profile, now| {
            let last = &profile.game(seat, now).attempt;
            let mut attempt = Attempt::at(last.deal.clone());
            if last.traits().has_secrets && last.is_fresh && !seat.mode().keeps_help() {
                let Deal { code, pictures, deck, photos_available, room, .. } = attempt.deal;
                attempt = Attempt::first(code.unseeded(), pictures, deck);
                attempt.deal = Deal { photos_available, room, ..attempt.deal };
            } else if last.traits().has_secrets && (last.is_begun() || last.aid == Some(Aid::Seen)) {
                attempt.aid = Some(Aid::Seen);
            }
            Ok(LiveGame::new(attempt))
        })
    }

    /// If `next` fails, the current game is untouched.
    pub(crate) fn replace(
        &self,
        seat: &Seat,
        next: impl FnOnce(&mut Profile, Duration) -> Result<LiveGame>,
    ) -> Result<View> {
        let mut profile = self.profile.lock();
        let now = self.clock.now();
        let game = next(&mut profile, now)?;
        if game.attempt.is_running() {
            profile.pause_all_but(Some(seat), now);
        }
        profile.replace(seat, game, now);
        Ok(profile.view(seat, now))
    }
}

impl Profile {
    /// The deal that the slot's mode sets, or else the classic one.
    pub fn first_game(&mut self, seat: &Seat, now: Duration) -> LiveGame {
        let photos = || self.store.read(|rows| rows.photos()).unwrap_or_default();
        let SetDeal { code, picture } = seat.mode().set_deal(seat.game, &photos).unwrap_or_else(|| {
            let code: Code = seat.game.classic().parse().expect("the classic codes are valid");
            let picture = matches!(code.setup.traits().pictures, Pictures::Needed(_)).then(default_picture);
            SetDeal { code, picture }
        });
        let mut game = self
            .deal(code, Supply::of_picture(picture), now)
            .expect("a set deal needs only what is built in");
        game.attempt.is_fresh = true;
        game.with_preview(seat)
    }

    pub(super) fn deal(
        &mut self,
        mut code: Code,
        Supply { pictures, deck, photos_available }: Supply,
        now: Duration,
    ) -> Result<LiveGame> {
        let named = code.picture.as_deref().map(PictureInfo::named).transpose()?;
        let picture = pictures.first().cloned().or(named.map(|info| info.whole()));
        let asked = code.setup.clone();
        let pictures: Vec<Cut> = match code.setup.traits().pictures {
            Pictures::None => Vec::new(),
            Pictures::Optional(grid) => {
                Vec::from_iter(picture.map(|cut| with_square_tiles(cut, grid).widened_for(grid)))
            }
            Pictures::Needed(grid) => {
                vec![
                    picture.unwrap_or_else(|| self.current_picture(code.setup.kind(), now)).widened_for(grid),
                ]
            }
            Pictures::Photos(count) => {
                code.setup = code.setup.for_library(pictures.len());
                if pictures.len() < count { Vec::new() } else { pictures }
            }
            Pictures::Faces(_) => {
                code.setup = code.setup.for_library(deck.as_ref().map_or(0, |dealt| dealt.deck.pairs.len()));
                pictures
            }
        };
        // A program that names no picture gets its code back as it gave it. What a player copies always has the name.
        let is_implied = |name: &String| {
            let is_needed = matches!(code.setup.traits().pictures, Pictures::Needed(_));
            is_needed && code.picture.is_none() && *name == default_picture().picture
        };
        let on_tiles = pictures.first().filter(|_| code.setup.grid().is_some());
        code.picture = on_tiles.and_then(Cut::built_in_name).filter(|name| !is_implied(name));
        let deck_ran_short = code.setup != asked;
        let mut game = LiveGame::new(Attempt::first(code, pictures, deck));
        (game.attempt.deal.photos_available, game.deck_ran_short) = (photos_available, deck_ran_short);
        Ok(game)
    }

    /// That of free play, unless it has left the library.
    fn current_picture(&mut self, game: games::Kind, now: Duration) -> Cut {
        let shown = self.game(&Seat::free(game), now).attempt.deal.pictures.first().cloned();
        shown.filter(|cut| self.picture(&cut.picture).is_ok()).unwrap_or_else(default_picture)
    }
}

/// A win in a picture's own slot marks that picture as done, so no other may stand in for it.
fn check_picture(seat: &Seat, cut: Option<&Cut>) -> Result<()> {
    match (seat.mode().purpose(), cut) {
        (Purpose::Album { picture }, Some(cut)) if cut.picture != picture => {
            Err(HostError::PhotoRemoved.into())
        }
        _ => Ok(()),
    }
}

fn default_picture() -> Cut {
    PictureInfo::first().whole()
}

fn side_of(grid: games::Grid) -> u8 {
    (grid.cells() as f64).sqrt().round() as u8
}

fn with_square_tiles(cut: Cut, grid: games::Grid) -> Cut {
    let Frame { x, y, width, height } = cut.frame;
    let inner = Frame::centred((width, height), grid.columns() as f64 / grid.rows() as f64);
    Cut { frame: Frame { x: x + inner.x, y: y + inner.y, ..inner }, ..cut }
}
