//! Adds things that carry a unique mark in every possible way, and then plays, exports, removes and kills at
//! random. Once a thing is removed no export may hold its mark, and once its Undo has lapsed no file may.

use std::collections::BTreeMap;
use std::fs;
use std::io::Cursor;

use games::Kind;
use play::features::album::Incoming;
use play::features::removal::{self, Thing};
use play::features::transfer::{Choices, Imported};
use play::features::{album, coaching, game, postcards, upkeep};
use play::{Cut, OwnDeck, SaveKey};
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::support::{
    Device, copy_folder, files_in, holders, key_in, photo_face, postcard_file, unpacked, word, word_deck,
};

/// A thing on the device, with the bytes that only it brought there.
struct Marked {
    thing: Thing,
    marks: Vec<Vec<u8>>,
}

struct Run {
    rng: ChaCha8Rng,
    device: Device,
    present: Vec<Marked>,
    /// These are keyed by the id of their removal.
    undoable: BTreeMap<i64, Marked>,
    gone: Vec<Marked>,
    backups: Vec<Vec<u8>>,
    made: u8,
}

#[derive(Debug, Clone, Copy)]
enum Door {
    File,
    Clipboard,
    Postcard,
    Editor,
    DeckFile,
}

const DOORS: [Door; 5] = [Door::File, Door::Clipboard, Door::Postcard, Door::Editor, Door::DeckFile];

/// Reads every picture and thumbnail in the data folder.
fn jpegs(device: &Device) -> Vec<Vec<u8>> {
    let files = files_in(device.folder()).into_iter();
    files.filter(|(name, _)| name.ends_with(".jpg")).map(|(_, bytes)| bytes).collect()
}

/// Makes a deck that is long enough to spill over a page of the database.
fn marked_deck(mark: &str) -> OwnDeck {
    let pairs = (0..70).map(|at| ["left", "right"].map(|side| word(&format!("{mark} {side} {at}"))));
    OwnDeck { pairs: pairs.collect(), ..word_deck(mark, &[]) }
}

fn bring_in(device: &Device, door: Door, mark: &str, shade: u8) -> Thing {
    match door {
        Door::File => Thing::Photo(device.add_named_photo(&format!("{mark}.jpg"), shade).id),
        Door::Clipboard => {
            let pixels =
                Incoming::Pixels { size: (64, 64), rgba: [shade, 255, 255 - shade, 255].repeat(64 * 64) };
            Thing::Photo(album::import_photos(device, [pixels].into_iter(), None).added.remove(0).id)
        }
        Door::Postcard => Thing::Postcard(device.receive_postcard(&postcard_file(shade, mark))),
        Door::Editor => Thing::Deck(device.save_deck(marked_deck(mark)).id),
        Door::DeckFile => {
            let (friend, mut deck) = (Device::new(), marked_deck(mark));
            deck.pairs.truncate(2);
            deck.pairs[0][0] = photo_face(&friend.add_photo(shade).id);
            let file = Cursor::new(friend.deck_file(&friend.save_deck(deck).id));
            assert!(matches!(device.import_choosing(file, Choices::default()), Ok(Imported::Deck(_))));
            Thing::Deck(device.own_decks().remove(0).id)
        }
    }
}

impl Run {
    /// Adds a marked thing, either directly or inside another device's export.
    fn add(&mut self, door: Door, is_in_export: bool) {
        self.made += 1;
        let (mark, shade) = (format!("MARK-{}-", self.made), 11 * self.made);
        let before = jpegs(&self.device);
        let other = is_in_export.then(Device::new);
        let thing = bring_in(other.as_ref().unwrap_or(&self.device), door, &mark, shade);
        if let Some(other) = other {
            use_in_a_game(&other, &thing, &mut self.rng);
            self.device.import_from(&other);
        }
        let mut marks: Vec<Vec<u8>> =
            jpegs(&self.device).into_iter().filter(|jpeg| !before.contains(jpeg)).collect();
        marks.extend((!matches!(door, Door::Clipboard)).then(|| mark.into_bytes()));
        let files = files_in(self.device.folder());
        assert!(!marks.is_empty() && marks.iter().all(|mark| !holders(&files, mark).is_empty()), "{door:?}");
        self.present.push(Marked { thing, marks });
    }

    /// The files are copied while the database is open, so they are as a kill leaves them.
    fn kill(&mut self, is_damaged: bool) {
        let left = tempfile::tempdir().unwrap();
        copy_folder(self.device.folder(), left.path());
        self.device.relaunch_after(|folder| {
            fs::remove_dir_all(folder).unwrap();
            copy_folder(left.path(), folder);
            if is_damaged {
                // This leaves a damaged copy of everything, and loses nothing but an index.
                let database = rusqlite::Connection::open(folder.join("parfour.db")).unwrap();
                let query = "SELECT rootpage FROM sqlite_schema WHERE name = 'saves_by_seat'";
                let page: u32 = database.query_row(query, [], |row| row.get(0)).unwrap();
                drop(database);
                let mut file = fs::read(folder.join("parfour.db")).unwrap();
                file[(page as usize - 1) * 4096..][..4096].fill(0);
                fs::write(folder.join("parfour.db"), file).unwrap();
            }
        });
        self.lapse();
    }

    fn lapse(&mut self) {
        self.gone.extend(std::mem::take(&mut self.undoable).into_values());
    }

    fn act(&mut self) {
        self.present.shuffle(&mut self.rng);
        match self.rng.random_range(0..16) {
            0..6 => self
                .present
                .iter()
                .take(1)
                .for_each(|one| use_in_a_game(&self.device, &one.thing, &mut self.rng)),
            6 => self.backups.push(self.device.export()),
            7 => self.backups.choose(&mut self.rng).into_iter().for_each(|backup| {
                self.device.import_data(Cursor::new(backup)).unwrap();
            }),
            8..11 => {
                let removed = self.present.pop().map(|one| (self.device.remove(one.thing.clone()).id, one));
                self.undoable.extend(removed);
            }
            11 => {
                if let Some((id, one)) = self.undoable.pop_first() {
                    removal::undo_removal(&self.device, id).unwrap();
                    self.present.push(one);
                }
            }
            12 => {
                removal::finish_removals(&self.device, None).unwrap();
                self.lapse();
            }
            13 => self.kill(false),
            14 => self.kill(true),
            _ => upkeep::keep_up(&self.device),
        }
    }

    fn check(&self, at: &str) {
        let (files, export) = (files_in(self.device.folder()), unpacked(&self.device.export()));
        for (ones, places) in [
            (Vec::from_iter(&self.gone), &files),
            (self.undoable.values().chain(&self.gone).collect(), &export),
        ] {
            for Marked { thing, marks } in ones {
                marks.iter().for_each(|mark| assert_eq!(holders(places, mark), [""; 0], "{at}: {thing:?}"));
            }
        }
        for Marked { thing, marks } in &self.present {
            assert!(marks.iter().any(|mark| !holders(&export, mark).is_empty()), "{at}: {thing:?} is lost");
        }
    }
}

/// Deals it in one of the games that can show it, and then leaves that untouched, begins it, or wins it.
fn use_in_a_game(device: &Device, thing: &Thing, rng: &mut ChaCha8Rng) {
    let view = match (thing, rng.random_range(0..4)) {
        (Thing::Collection(_), _) => unreachable!("no collection is among the things"),
        (Thing::Photo(id), 0) => album::open_picture(device, id),
        (Thing::Photo(id), 1) => game::play_picture(device, id),
        (Thing::Photo(id), 2) => {
            let cut = Cut { picture: id.clone(), turns: 0, frame: photo::Frame::whole((64, 64)) };
            game::set_up_game(device, "sliding:3x2", Some(cut), None)
        }
        (Thing::Photo(_), _) => game::open_game(device, "memory:2,deck=photos", None),
        (Thing::Postcard(slot), _) => postcards::open_postcard(device, slot),
        (Thing::Deck(id), _) => game::set_up_deck(device, "memory:2,deck=own", id, None),
    };
    let key: SaveKey = view.map(|view| key_in(view.game, &view.slot)).unwrap();
    game::restart(device, &key).unwrap();
    match rng.random_range(0..4) {
        0 => {}
        1 => drop(game::play(device, &key, &coaching::hint(device, &key).unwrap().tip.notation)),
        _ => {
            while let Ok(hint) = coaching::hint(device, &key) {
                device.wait(1000);
                game::play(device, &key, &hint.tip.notation).unwrap();
            }
            let won = game::view(device, &key);
            if won.game != Kind::Memory && rng.random() {
                game::try_from(device, won.id, 0).unwrap();
            }
        }
    }
}

#[test]
fn no_file_or_export_holds_the_mark_of_what_was_removed() {
    for seed in 0..8 {
        let (present, undoable, gone, backups) = Default::default();
        let rng = ChaCha8Rng::seed_from_u64(seed);
        let mut run = Run { rng, device: Device::new(), present, undoable, gone, backups, made: 0 };
        for (door, is_in_export) in DOORS.into_iter().flat_map(|door| [(door, false), (door, true)]) {
            run.add(door, is_in_export);
            for step in 0..6 {
                run.act();
                run.check(&format!("seed {seed}, thing {}, step {step}", run.made));
            }
        }
        let rest: Vec<Thing> = run.present.iter().map(|one| one.thing.clone()).collect();
        removal::remove(&run.device, &rest).unwrap();
        run.gone.append(&mut run.present);
        run.kill(false);
        run.check(&format!("seed {seed}, at the end"));
        assert_eq!((run.gone.len(), jpegs(&run.device).len()), (2 * DOORS.len(), 0));
    }
}
