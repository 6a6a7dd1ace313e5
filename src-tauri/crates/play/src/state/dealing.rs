//! Turning a code, and the pictures or cards that go with it, into a game.

use games::{Code, Grid, Kind, Pictures};
use photo::Frame;
use rand::RngExt;

use super::{Attempt, DealSources, FirstDeal, LoadedGame, SaveKey, State};
use crate::error::{AppError, Result};
use crate::values::{Cut, DealtDeck, PictureInfo};

/// A code may ask for finer pieces than are on offer, so that it gives the same deal on most pictures. Below this
/// many pixels a side, a piece shows nothing that could place it.
const SMALLEST_PIECE_PIXELS: usize = 12;

/// What a deal takes from the player's own things.
#[derive(Default)]
pub(crate) struct Materials {
    pub pictures: Vec<Cut>,
    pub deck: Option<DealtDeck>,
    /// How many different photos the album has, if the cards were drawn from it.
    pub photos_available: Option<u8>,
}

impl Materials {
    pub fn of_picture(picture: Option<Cut>) -> Self {
        Self { pictures: picture.into_iter().collect(), ..Self::default() }
    }

    pub fn of_deck(dealt: DealtDeck) -> Self {
        Self { pictures: dealt.deck.cuts(), deck: Some(dealt), ..Self::default() }
    }
}

impl State {
    /// Deals what the slot's rules set, or else the game's classic form.
    pub fn first_game(&mut self, key: &SaveKey) -> LoadedGame {
        let sources = DealSources {
            photos: &|| self.database.read(|tables| tables.photos.album()).unwrap_or_default(),
            pick: &mut |choices| self.rng.random_range(0..choices),
        };
        let FirstDeal { code, picture } = (key.rules.first_deal)(sources).unwrap_or_else(|| {
            let code: Code = key.game.classic().parse().expect("the classic codes are valid");
            let picture = code.setup.traits().pictures.is_puzzle().then(default_picture);
            FirstDeal { code, picture }
        });
        let mut game = self
            .deal(code, Materials::of_picture(picture))
            .expect("a first deal needs only what is built in");
        game.attempt.is_fresh = true;
        game.with_preview(key)
    }

    /// A code with no seed is given one. If the materials are too few for its deck, drawings are dealt.
    pub fn deal(&mut self, mut code: Code, materials: Materials) -> Result<LoadedGame> {
        let Materials { pictures, deck, photos_available } = materials;
        let named = code.picture.as_deref().map(PictureInfo::named).transpose()?;
        let picture = pictures.first().cloned().or(named.as_ref().map(PictureInfo::whole));
        let asked = code.setup.clone();
        let pictures: Vec<Cut> = match code.setup.traits().pictures {
            Pictures::None => Vec::new(),
            Pictures::Optional(grid) => {
                let chosen = pictures.into_iter().next();
                let cut = chosen.or(named.map(|info| with_square_tiles(&info, grid)));
                Vec::from_iter(cut.map(|cut| cut.widened_for(grid)))
            }
            Pictures::Needed(grid) => {
                vec![picture.unwrap_or_else(|| self.current_picture(asked.kind())).widened_for(grid)]
            }
            Pictures::Shaped(grid) => {
                let cut = picture.unwrap_or_else(|| self.current_picture(asked.kind()));
                let (width, height) = cut.size();
                if (width as usize / grid.columns()).min(height as usize / grid.rows())
                    < SMALLEST_PIECE_PIXELS
                {
                    return Err(AppError::PiecesTooSmall.into());
                }
                vec![cut]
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
        // If a code names no picture, the view repeats it unchanged. The code that a player copies names the picture.
        let is_implied = |name: &String| {
            code.setup.traits().pictures.is_puzzle()
                && code.picture.is_none()
                && *name == default_picture().picture
        };
        let on_tiles = pictures.first().filter(|_| code.setup.grid().is_some());
        code.picture = on_tiles.and_then(Cut::built_in_name).filter(|name| !is_implied(name));
        let deck_ran_short = code.setup != asked;
        let mut attempt = Attempt::first(code, &mut self.rng);
        (attempt.deal.pictures, attempt.deal.deck) = (pictures, deck);
        attempt.deal.photos_available = photos_available;
        Ok(LoadedGame { deck_ran_short, ..LoadedGame::new(attempt) })
    }

    /// Gives the picture of the game's free play, or the default one if that has left the album.
    fn current_picture(&mut self, game: Kind) -> Cut {
        let shown = self.game(&self.slots.free(game)).attempt.deal.pictures.first().cloned();
        shown.filter(|cut| self.picture(&cut.picture).is_ok()).unwrap_or_else(default_picture)
    }
}

fn default_picture() -> Cut {
    PictureInfo::first().whole()
}

/// The built-in pictures are drawn so that their edges can be spared.
fn with_square_tiles(built_in: &PictureInfo, grid: Grid) -> Cut {
    built_in.cut(Frame::centred(built_in.size, grid.columns() as f64 / grid.rows() as f64))
}
