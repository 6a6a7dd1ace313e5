//! Every command that the page can call. `declare.rs` explains `quick`, `slow` and `cancellable`.

mod declare;

use ::play::features::album::{self, Album, ImportReport, PhotoInHand};
use ::play::features::child::{self, Shelf};
use ::play::features::coaching::{self, Hint};
use ::play::features::collections::{self, Reward};
use ::play::features::daily::{self, Round, Today};
use ::play::features::decks::{self, CollectionDecks, Decks, JudgedDeck, ListChoices, WordList};
use ::play::features::erase;
use ::play::features::game::{self as playing, EarlierGame, SortedGames};
use ::play::features::home::{self, Overview, Startup};
use ::play::features::photos::{self, Fitting, Framing};
use ::play::features::pieces::{self, Area, Keepsake, PieceCounts, Pieces};
use ::play::features::postcards::{self, Draft, Greeting};
use ::play::features::progression::{self, Path};
use ::play::features::records::{self, Records, WinsPage};
use ::play::features::removal::{self, Losses, Removal, Thing};
use ::play::features::review::{self, Findings, Replay, Stage};
use ::play::features::speed::{self, Session, WrittenSolve};
use ::play::features::transfer::{self, Choices, Imported};
use ::play::{
    AppError, Board, Choice, Cut, Desk, Error, Face, Kind, OwnDeck, PictureInfo, PuzzleSize, Result, Room,
    SaveKey, SeriesChoice, Settings, View, Written,
};
use serde::Deserialize;
use ts_rs::TS;

pub use self::declare::Signatures;
use self::declare::{Bytes, commands};
use crate::archives::{self, WaitingArchive};
use crate::device::{self, About, Look, Vibration};
use crate::self_test::{self, Plan, Verdict};
use crate::{clipboard, files, inbox, logging};

/// This stays text until the command reads it, so that a wrong name is refused like any other bad argument.
#[derive(Deserialize, TS)]
struct GameName(#[ts(as = "Kind")] String);

/// A command that names no slot acts on free play.
type SlotName = Option<String>;

#[derive(Deserialize, TS)]
struct SettingValue(#[ts(type = "unknown")] serde_json::Value);

fn key(game: GameName, slot: SlotName) -> Result<SaveKey> {
    ::play::save_key(game.0.parse()?, slot.as_deref())
}

commands! {
    // The benchmark measures a move against this empty round trip.
    quick ping() -> () = |_, _| Ok(());
    quick startup() -> Startup = |app, _| Ok(home::startup(app));
    quick notices() -> Vec<Error> = |app, _| Ok(home::notices(app));
    quick overview() -> Overview = |app, _| Ok(home::overview(app));
    quick change_setting(name: String, value: SettingValue) -> Settings =
        |app, _| home::change_setting(app, &name, value.0);
    quick cancel(job: u32) -> () = |app, _| { app.cancel(job); Ok(()) };
    quick about() -> About = |_, shell| Ok(device::about(shell));
    slow log_fault(message: String) -> () = move |_, _| { logging::page_fault(&message); Ok(()) };
    quick announce(text: String) -> bool = |_, shell| Ok(device::announce(shell, &text));
    slow vibrate(kind: Vibration) -> () = |_, shell| device::vibrate(shell, kind);
    slow voices() -> Vec<String> = |_, shell| Ok(device::voices(shell));
    slow speak(text: String, language: String) -> () = move |_, shell| { device::speak(shell, &text, &language); Ok(()) };
    slow show_theme(look: Look) -> () = move |_, shell|
        device::show_theme(shell, &look).map_err(|error| AppError::Unexpected { reason: error.to_string() }.into());
    slow self_test_plan() -> Plan = self_test::plan;
    slow end_self_test(verdict: Verdict) -> () = move |_, shell| self_test::end(shell, verdict);

    quick code_of(choice: Choice, series: Option<SeriesChoice>) -> String = |_, _| playing::code_of(choice, series);
    slow sample(code: String) -> View = move |job, _| playing::sample(job, &code);
    quick glimpse(game: GameName, slot: SlotName) -> View = |app, _| Ok(playing::glimpse(app, &key(game, slot)?));
    slow open_game(code: String, slot: SlotName) -> View = move |job, _| playing::open_game(job, &code, slot.as_deref());
    slow open_pasted(text: String, game: GameName, slot: SlotName) -> View =
        move |job, _| playing::open_pasted(job, &text, &key(game, slot)?);
    slow set_up_game(code: String, picture: Option<Cut>, slot: SlotName) -> View =
        move |job, _| playing::set_up_game(job, &code, picture, slot.as_deref());
    slow set_up_deck(code: String, deck: String, slot: SlotName) -> View =
        move |job, _| playing::set_up_deck(job, &code, &deck, slot.as_deref());
    slow play_picture(picture: String) -> View = move |job, _| playing::play_picture(job, &picture);
    slow new_game(game: GameName, slot: SlotName) -> View = move |job, _| playing::new_game(job, &key(game, slot)?);
    slow larger_game(game: GameName, slot: SlotName) -> View = move |job, _| playing::larger_game(job, &key(game, slot)?);
    quick fit_room(game: GameName, room: Room, slot: SlotName) -> View =
        |app, _| Ok(playing::fit_room(app, &key(game, slot)?, room));

    quick view(game: GameName, slot: SlotName) -> View = |app, _| Ok(playing::view(app, &key(game, slot)?));
    quick play(game: GameName, notation: String, slot: SlotName) -> View =
        |app, _| playing::play(app, &key(game, slot)?, &notation);
    quick foresee(game: GameName, notation: String, slot: SlotName) -> Board =
        |app, _| playing::foresee(app, &key(game, slot)?, &notation);
    quick undo(game: GameName, slot: SlotName) -> View = |app, _| playing::undo(app, &key(game, slot)?);
    quick redo(game: GameName, slot: SlotName) -> View = |app, _| playing::redo(app, &key(game, slot)?);
    quick restart(game: GameName, slot: SlotName) -> View = |app, _| playing::restart(app, &key(game, slot)?);
    quick settle(game: GameName, slot: SlotName) -> View = |app, _| playing::settle(app, &key(game, slot)?);
    quick pause(game: GameName, slot: SlotName) -> View = |app, _| playing::pause(app, &key(game, slot)?);
    quick leave(game: GameName, slot: SlotName) -> View = |app, _| playing::leave(app, &key(game, slot)?);
    quick resume(game: GameName, slot: SlotName) -> View = |app, _| playing::resume(app, &key(game, slot)?);
    slow try_from(id: i64, step: usize) -> View = move |job, _| playing::try_from(job, id, step);

    quick earlier_games(game: GameName, slot: SlotName) -> Vec<EarlierGame> =
        |app, _| playing::earlier_games(app, &key(game, slot)?);
    quick sorted_earlier_games(game: GameName, slot: SlotName) -> SortedGames =
        |app, _| playing::sorted_earlier_games(app, &key(game, slot)?);
    slow earlier_view(game: GameName, id: i64, slot: SlotName) -> View =
        move |job, _| playing::earlier_view(job, &key(game, slot)?, id);
    slow forget_games(game: GameName, ids: Vec<i64>, slot: SlotName) -> () =
        move |job, _| playing::forget_games(job, &key(game, slot)?, &ids);
    quick bring_back(game: GameName, id: Option<i64>, slot: SlotName) -> View =
        |app, _| playing::bring_back(app, &key(game, slot)?, id);

    slow find_par(game: GameName, slot: SlotName) -> View = move |job, _| coaching::find_par(job, &key(game, slot)?);
    slow hint(game: GameName, slot: SlotName) -> Hint = move |job, _| coaching::hint(job, &key(game, slot)?);
    slow lesson(game: GameName, slot: SlotName) -> Hint = move |job, _| coaching::lesson(job, &key(game, slot)?);
    slow write_out(game: GameName, slot: SlotName, asks_coach: bool) -> Written =
        move |job, _| coaching::write_out(job, &key(game, slot)?, asks_coach);

    slow replay(id: i64) -> Replay = move |job, _| review::replay(job, id);
    slow replay_view(id: i64, step: usize, along: Option<Vec<String>>) -> View =
        move |job, _| review::replay_view(job, id, step, &along.unwrap_or_default());
    cancellable[Findings] review(id: i64) -> Findings = move |job, _| review::review(job, id);
    slow stages(id: i64) -> Vec<Stage> = move |job, _| review::stages(job, id);
    slow drill_stage(id: i64, stage: usize) -> View = move |job, _| review::drill_stage(job, id, stage);

    quick speed_session(game: GameName, is_new: bool) -> View = |app, _| speed::speed_session(app, game.0.parse()?, is_new);
    slow session(game: GameName, slot: SlotName, solves: usize) -> Session =
        move |job, _| speed::session(job, &key(game, slot)?, solves);
    slow write_solve(id: i64) -> WrittenSolve = move |job, _| speed::write_solve(job, id);

    quick pictures() -> Vec<PictureInfo> = |app, _| photos::pictures(app);
    slow rotate_photo(picture: String, turns: Option<u8>) -> PictureInfo =
        move |job, _| photos::rotate_photo(job, &picture, turns.unwrap_or(1));
    quick fit_grid(picture: String, side: u8, fitting: Fitting) -> Framing =
        |app, _| photos::fit_grid(app, &picture, side, fitting);
    quick fit_frame(picture: String, columns: u8, rows: u8, has_square_tiles: bool) -> Framing =
        |app, _| photos::fit_frame(app, &picture, columns, rows, has_square_tiles);
    quick framing_of(cut: Cut, columns: u8, rows: u8) -> Framing = |app, _| photos::framing_of(app, &cut, columns, rows);
    slow thumbnail(picture: String) -> Bytes = move |job, _| photos::thumbnail(job, &picture).map(Bytes);
    slow preview(picture: String, width: u32) -> Bytes = move |job, _| photos::preview(job, &picture, width).map(Bytes);
    slow tiles(cut: Cut, columns: u8, rows: u8, width: u32) -> Bytes =
        move |job, _| photos::tiles(job, &cut, columns, rows, width).map(Bytes);

    slow album() -> Album = |job, _| album::album(job);
    slow open_picture(picture: String) -> View = move |job, _| album::open_picture(job, &picture);
    slow next_picture(after: String, collection: Option<String>) -> View =
        move |job, _| album::next_picture(job, &after, collection.as_deref());
    // The arguments are the dialog's labels.
    slow pick_photos(title: String, photos: String, all: String) -> () =
        move |_, shell| { inbox::pick(shell, &title, &photos, &all); Ok(()) };
    slow pick_folder(title: String, is_zipped: bool) -> () =
        move |_, shell| { inbox::pick_folder(shell, &title, is_zipped); Ok(()) };
    slow paste_photos() -> () = |_, shell| inbox::paste(shell).then_some(()).ok_or(AppError::NothingToPaste.into());
    quick last_waiting_file() -> Option<usize> = |_, shell| Ok(inbox::last_waiting(shell));
    quick came_by_command_line() -> bool = |_, shell| Ok(inbox::came_by_command_line(shell));
    cancellable[PhotoInHand] import_photos(collection: Option<String>, last: Option<usize>) -> ImportReport =
        move |job, shell| Ok(album::import_photos(job, inbox::take(job, shell, last), collection.as_deref()));

    slow make_collection(name: String) -> String = move |job, _| collections::make_collection(job, &name);
    slow rename_collection(id: String, name: String) -> () = move |job, _| collections::rename_collection(job, &id, &name);
    slow move_photos(photos: Vec<String>, from: Option<String>, to: Option<String>) -> () =
        move |job, _| collections::move_photos(job, &photos, from.as_deref(), to.as_deref());
    slow set_caption(photo: String, text: String) -> () = move |job, _| collections::set_caption(job, &photo, &text);
    quick reward(picture: String) -> Reward = |app, _| collections::reward(app, &picture);
    cancellable[()] send_collection(id: String, size: PuzzleSize, title: String) -> bool =
        move |job, shell| files::save(job, shell, &title, files::GIFT, |file| collections::export_collection(job, &id, size, file));

    slow child_shelf() -> Shelf = |job, _| child::shelf(job);
    slow open_for_child(game: GameName, picture: Option<String>) -> View =
        move |job, _| child::open_for_child(job, game.0.parse()?, picture.as_deref());

    slow piece_counts(source: String, near: usize, waits: bool) -> PieceCounts =
        move |job, _| pieces::piece_counts(job, &source, near, waits);
    slow open_pieces(source: String, code: String) -> View = move |job, _| pieces::open_pieces(job, &source, &code);
    slow cut_preview(code: String, cut: Option<Cut>, side: u32) -> Bytes =
        move |job, _| pieces::cut_preview(job, &code, cut.as_ref(), side).map(Bytes);
    slow piece_set(code: String, cut: Option<Cut>) -> Pieces = move |job, _| pieces::piece_set(job, &code, cut.as_ref());
    slow piece_sheet(code: String, cut: Option<Cut>, scale: Option<usize>, sheet: usize) -> Bytes =
        move |job, _| pieces::piece_sheet(job, &code, cut.as_ref(), scale, sheet).map(Bytes);
    quick arrange(game: GameName, id: i64, desk: Desk, slot: SlotName) -> () =
        |app, _| key(game, slot).map(|key| pieces::arrange(app, &key, id, desk));
    slow lay_out(game: GameName, pieces: Vec<usize>, area: Area, slot: SlotName) -> Option<String> =
        move |job, _| pieces::lay_out(job, &key(game, slot)?, &pieces, area);
    slow candidates(game: GameName, piece: usize, offset: (i32, i32), slot: SlotName) -> Vec<usize> =
        move |job, _| pieces::candidates(job, &key(game, slot)?, piece, offset.into());
    slow keepsake(id: i64) -> Keepsake = move |job, _| pieces::keepsake(job, id);
    slow send_time_lapse(id: i64, title: String) -> bool =
        move |job, shell| files::save_bytes(job, shell, &title, files::TIME_LAPSE, &pieces::draw_time_lapse(job, id)?);

    slow draft_postcard(picture: String) -> Draft = move |job, _| postcards::draft_postcard(job, &picture);
    slow draft_postcard_of(game: GameName, slot: SlotName) -> Draft =
        move |job, _| postcards::draft_postcard_of(job, &key(game, slot)?);
    quick lettering_size(draft: Draft) -> [u32; 2] = |_, _| postcards::lettering_size(&draft).map(Into::into);
    slow draw_postcard(draft: Draft) -> Bytes = move |job, _| postcards::draw_postcard(job, draft).map(Bytes);
    slow send_postcard(draft: Draft, title: String) -> bool =
        move |job, shell| files::save_bytes(job, shell, &title, files::POSTCARD, &postcards::draw_postcard(job, draft)?);
    slow copy_postcard(draft: Draft) -> () = move |job, _| clipboard::copy_picture(&postcards::draw_postcard(job, draft)?);
    slow open_postcard(slot: String) -> View = move |job, _| postcards::open_postcard(job, &slot);
    quick greeting(slot: String) -> Option<Greeting> = |app, _| postcards::greeting(app, &slot);

    slow decks() -> Decks = |job, _| decks::list(job);
    slow collection_decks() -> Vec<CollectionDecks> = |job, _| decks::collection_decks(job);
    slow deck(id: String) -> JudgedDeck = move |job, _| decks::deck(job, &id);
    slow save_deck(deck: OwnDeck) -> JudgedDeck = move |job, _| decks::save_deck(job, deck);
    slow face_photo(face: Face) -> Bytes = move |job, _| decks::face_photo(job, &face).map(Bytes);
    slow read_word_list(text: String, separator: Option<String>, columns: Option<[usize; 2]>, has_heading: Option<bool>) -> WordList =
        move |_, _| decks::read_word_list(&text, ListChoices { separator, columns, has_heading });
    slow pick_word_list(title: String) -> Option<String> =
        move |_, shell| files::pick(shell, &title)?.map(decks::text_of_list).transpose();
    slow send_deck(id: String, title: String) -> bool =
        move |job, shell| files::save(job, shell, &title, files::DECK, |file| decks::export_deck(job, &id, file));

    quick today() -> Today = |app, _| Ok(daily::today(app));
    slow daily_round(date: Option<String>) -> Round = move |job, _| daily::daily_round(job, date.as_deref());
    quick path(game: GameName) -> Path = |app, _| progression::path(app, game.0.parse()?);
    quick next_step(game: GameName, after: String) -> Option<String> =
        |app, _| progression::next_step(app, game.0.parse()?, &after);
    quick records(game: GameName, size: Option<String>) -> Records =
        |app, _| records::records(app, game.0.parse()?, size.as_deref());
    quick wins(game: GameName, size: String, skip: u32) -> WinsPage =
        |app, _| records::wins(app, game.0.parse()?, &size, skip);

    // These two say where the file went, if that is known.
    cancellable[()] export_records(title: String, is_shared: Option<bool>) -> Option<String> = move |job, shell|
        files::keep(job, shell, (&title, is_shared == Some(true)), files::RECORDS, |file| transfer::export_records(job, file));
    cancellable[()] export_data(title: String, is_shared: Option<bool>) -> Option<String> = move |job, shell|
        files::keep(job, shell, (&title, is_shared == Some(true)), files::EXPORT, |file| transfer::export_data(job, file));
    slow pick_archive(title: String) -> () = move |job, shell| archives::pick(job, shell, &title);
    quick waiting_archives() -> usize = |_, shell| Ok(archives::count(shell));
    cancellable[()] describe_archive() -> Option<WaitingArchive> = archives::describe;
    cancellable[()] answer_archive(choices: Option<Choices>) -> Option<Imported> =
        move |job, shell| archives::answer(job, shell, choices);

    slow losses(things: Vec<Thing>) -> Losses = move |job, _| removal::losses(job, &things);
    slow remove(things: Vec<Thing>) -> Removal = move |job, _| removal::remove(job, &things);
    slow undo_removal(id: i64) -> () = move |job, _| removal::undo_removal(job, id);
    slow finish_removals(ids: Option<Vec<i64>>) -> () = move |job, _| removal::finish_removals(job, ids.as_deref());
    slow erase_data() -> () = |job, shell| {
        let erased = erase::erase_data(job);
        device::tidy(shell);
        erased
    };
}
