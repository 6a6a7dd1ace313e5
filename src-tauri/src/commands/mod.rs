//! The page's whole reach into Rust. Quick commands run in order on the main thread; slow ones leave it.

mod declare;

use ::play::features::decks::{self, Decks, JudgedDeck};
use ::play::features::removal::{self, Losses, Removal, Thing};
use ::play::features::transfer::{self, Choices, Imported};
use ::play::{
    Album, Board, Course, Cut, Draft, EarlierGame, Error, Face, Fitting, Framing, Greeting, Hint, HostError,
    ImportProgress, ImportReport, Kind, Level, Mark, Overview, OwnDeck, PictureInfo, Records, Replay, Result,
    Room, Round, Seat, Session, Settings, Size, Stage, Startup, Today, View, Win, WordList, Written,
    WrittenSolve,
};
use serde::Deserialize;
use ts_rs::TS;

pub use self::declare::Signatures;
use self::declare::{Bytes, commands};
use crate::archives::{self, WaitingArchive};
use crate::device::{self, About, Vibration};
use crate::{clipboard, files, inbox, logging};

/// Text until the host reads it, so that a wrong one gets a refusal like any other.
#[derive(Deserialize, TS)]
struct GameName(#[ts(as = "Kind")] String);

/// Free play, if absent.
type SlotName = Option<String>;

#[derive(Deserialize, TS)]
struct SettingValue(#[ts(type = "unknown")] serde_json::Value);

fn seat(game: GameName, slot: SlotName) -> Result<Seat> {
    Seat::parse(&game.0, slot.as_deref())
}

commands! {
    // The empty round trip that the benchmark measures a move against.
    quick ping() -> () = |_, _| Ok(());
    quick startup() -> Startup = |host, _| Ok(host.startup());
    quick notices() -> Vec<Error> = |host, _| Ok(host.notices());
    quick overview() -> Overview = |host, _| Ok(host.overview());
    quick change_setting(name: String, value: SettingValue) -> Settings = |host, _| host.change_setting(&name, value.0);
    quick about() -> About = |_, app| Ok(device::about(app));
    slow log_fault(message: String) -> () = move |_, _| { logging::page_fault(&message); Ok(()) };
    quick announce(text: String) -> bool = |_, app| Ok(device::announce(app, &text));
    slow vibrate(kind: Vibration) -> () = |_, app| device::vibrate(app, kind);

    slow open_game(code: String, slot: SlotName) -> View = move |host, _| host.open_game(&code, slot.as_deref());
    slow open_pasted(text: String, game: GameName, slot: SlotName) -> View =
        move |host, _| host.open_pasted(&text, &seat(game, slot)?);
    slow set_up_game(code: String, picture: Option<Cut>, slot: SlotName) -> View =
        move |host, _| host.set_up_game(&code, picture, slot.as_deref());
    slow size_of(code: String) -> Size = move |host, _| host.size_of(&code);
    slow play_picture(picture: String, room: Option<Room>) -> View = move |host, _| host.play_picture_in(&picture, room);
    quick view(game: GameName, slot: SlotName) -> View = |host, _| Ok(host.view(&seat(game, slot)?));
    quick play(game: GameName, notation: String, slot: SlotName) -> View =
        |host, _| host.play(&seat(game, slot)?, &notation);
    quick foresee(game: GameName, notation: String, slot: SlotName) -> Board =
        |host, _| host.foresee(&seat(game, slot)?, &notation);
    quick undo(game: GameName, slot: SlotName) -> View = |host, _| host.undo(&seat(game, slot)?);
    quick redo(game: GameName, slot: SlotName) -> View = |host, _| host.redo(&seat(game, slot)?);
    quick restart(game: GameName, slot: SlotName) -> View = |host, _| host.restart(&seat(game, slot)?);
    slow new_game(game: GameName, slot: SlotName) -> View = move |host, _| host.new_game(&seat(game, slot)?);
    slow larger_game(game: GameName, slot: SlotName) -> View = move |host, _| host.larger_game(&seat(game, slot)?);
    slow fit_room(game: GameName, room: Room, slot: SlotName) -> View =
        move |host, _| Ok(host.fit_room(&seat(game, slot)?, room));
    quick settle(game: GameName, slot: SlotName) -> View = |host, _| host.settle(&seat(game, slot)?);
    quick pause(game: GameName, slot: SlotName) -> View = |host, _| host.pause(&seat(game, slot)?);
    quick leave(game: GameName, slot: SlotName) -> View = |host, _| host.leave(&seat(game, slot)?);
    quick resume(game: GameName, slot: SlotName) -> View = |host, _| host.resume(&seat(game, slot)?);
    quick earlier_games(game: GameName, slot: SlotName) -> Vec<EarlierGame> =
        |host, _| host.earlier_games(&seat(game, slot)?);
    slow earlier_view(game: GameName, id: i64, slot: SlotName) -> View =
        move |host, _| host.earlier_view(&seat(game, slot)?, id);
    slow forget_games(game: GameName, ids: Vec<i64>, slot: SlotName) -> () =
        move |host, _| host.forget_games(&seat(game, slot)?, &ids);
    quick bring_back(game: GameName, id: Option<i64>, slot: SlotName) -> View =
        |host, _| host.bring_back(&seat(game, slot)?, id);

    slow find_par(game: GameName, slot: SlotName) -> View = move |host, _| host.find_par(&seat(game, slot)?);
    slow hint(game: GameName, slot: SlotName) -> Hint = move |host, _| host.hint(&seat(game, slot)?);
    slow lesson(game: GameName, slot: SlotName) -> Hint = move |host, _| host.lesson(&seat(game, slot)?);
    slow write_out(game: GameName, slot: SlotName, asks_coach: bool) -> Written =
        move |host, _| host.write_out(&seat(game, slot)?, asks_coach);
    slow replay(id: i64) -> Replay = move |host, _| host.replay(id);
    slow replay_view(id: i64, step: usize, along: Option<Vec<String>>) -> View =
        move |host, _| host.replay_view_along(id, step, &along.unwrap_or_default());
    slow stages(id: i64) -> Vec<Stage> = move |host, _| host.stages(id);
    slow drill_stage(id: i64, stage: usize) -> View = move |host, _| host.drill_stage(id, stage);
    slow review(id: i64; marks: Vec<Mark>) -> () = move |host, _| host.review(id, |batch| drop(marks.send(batch)));
    quick stop_review() -> () = |host, _| { host.stop_review(); Ok(()) };
    slow try_from(id: i64, step: usize) -> View = move |host, _| host.try_from(id, step);

    quick speed_session(game: GameName, is_new: bool) -> View = |host, _| host.speed_session(game.0.parse()?, is_new);
    slow session(game: GameName, slot: SlotName, solves: usize) -> Session =
        move |host, _| host.session(&seat(game, slot)?, solves);
    slow write_solve(id: i64) -> WrittenSolve = move |host, _| host.write_solve(id);

    slow album() -> Album = |host, _| host.album();
    slow open_picture(picture: String, room: Option<Room>) -> View = move |host, _| host.open_picture(&picture, room);
    slow next_picture(after: String, room: Option<Room>) -> View = move |host, _| host.next_picture(&after, room);
    quick pictures() -> Vec<PictureInfo> = |host, _| host.pictures();
    quick rotate_photo(picture: String, turns: Option<u8>) -> PictureInfo =
        |host, _| host.rotate_photo_by(&picture, turns.unwrap_or(1));
    slow fit_grid(picture: String, side: u8, fitting: Option<Fitting>) -> Framing =
        move |host, _| host.fit_grid_as(&picture, side, fitting);
    quick framing_of(cut: Cut, columns: u8, rows: u8) -> Framing = |host, _| host.framing_of(&cut, columns, rows);
    slow fit_frame(picture: String, columns: u8, rows: u8) -> Framing =
        move |host, _| host.fit_frame(&picture, columns, rows);
    slow thumbnail(picture: String) -> Bytes = move |host, _| host.thumbnail(&picture).map(Bytes);
    slow preview(picture: String, width: u32) -> Bytes = move |host, _| host.preview(&picture, width).map(Bytes);
    slow tiles(cut: Cut, columns: u8, rows: u8, width: u32) -> Bytes =
        move |host, _| host.tiles(&cut, columns, rows, width).map(Bytes);
    // The arguments are the dialog's labels.
    slow pick_photos(title: String, photos: String, all: String) -> () =
        move |_, app| { inbox::pick(app, &title, &photos, &all); Ok(()) };
    slow paste_photos() -> () = |_, app| inbox::paste(app).then_some(()).ok_or(HostError::NothingToPaste.into());
    quick waiting_files() -> usize = |_, app| Ok(inbox::waiting_count(app));
    // It goes on if a reload has closed the channel.
    slow import_photos(; progress: ImportProgress) -> ImportReport =
        move |host, app| Ok(host.import(inbox::take(app), |step| drop(progress.send(step))));
    quick came_by_command_line() -> bool = |_, app| Ok(inbox::came_by_command_line(app));
    quick cancel_import() -> () = |host, _| { host.cancel_import(); Ok(()) };

    slow draft_postcard(picture: String) -> Draft = move |host, _| host.draft_postcard(&picture);
    slow draft_postcard_of(game: GameName, slot: SlotName) -> Draft =
        move |host, _| host.draft_postcard_of(&seat(game, slot)?);
    slow draw_postcard(draft: Draft) -> Bytes = move |host, _| host.draw_postcard(draft).map(Bytes);
    slow send_postcard(draft: Draft, title: String) -> bool =
        move |host, app| files::save_bytes(app, &title, files::POSTCARD, &host.draw_postcard(draft)?);
    slow copy_postcard(draft: Draft) -> () = move |host, _| clipboard::copy_picture(&host.draw_postcard(draft)?);
    quick open_postcard(slot: String) -> View = |host, _| host.open_postcard(&slot);
    quick greeting(slot: String) -> Option<Greeting> = |host, _| host.greeting(&slot);

    slow decks() -> Decks = |host, _| decks::list(host);
    slow deck(id: String) -> JudgedDeck = move |host, _| decks::deck(host, &id);
    slow save_deck(deck: OwnDeck) -> JudgedDeck = move |host, _| decks::save_deck(host, deck);
    slow set_up_deck(code: String, deck: String, slot: SlotName) -> View =
        move |host, _| host.set_up_deck(&code, &deck, slot.as_deref());
    slow face_photo(face: Face) -> Bytes = move |host, _| decks::face_photo(host, &face).map(Bytes);
    slow read_word_list(text: String) -> WordList = move |_, _| ::play::read_word_list(&text);
    slow send_deck(id: String, title: String) -> bool =
        move |host, app| files::save(app, &title, files::DECK, |file| decks::export_deck(host, &id, file));

    quick today() -> Today = |host, _| Ok(host.today());
    slow daily_round(date: Option<String>) -> Round = move |host, _| host.daily_round(date.as_deref());
    quick levels(game: GameName) -> Vec<Level> = |host, _| host.levels(game.0.parse()?);
    quick challenges(game: GameName) -> Vec<Level> = |host, _| host.challenges(game.0.parse()?);
    quick course(game: GameName) -> Course = |host, _| host.course(game.0.parse()?);
    quick records(game: GameName, size: Option<String>) -> Records =
        |host, _| host.records(game.0.parse()?, size.as_deref());
    quick wins(game: GameName, size: String, skip: u32) -> Vec<Win> = |host, _| host.wins(game.0.parse()?, &size, skip);

    // These two give false if the player cancels the dialog. A share sheet always gives false.
    slow export_records(title: String) -> bool =
        move |host, app| files::save(app, &title, files::RECORDS, |file| transfer::export_records(host, file));
    slow export_data(title: String) -> bool =
        move |host, app| files::save(app, &title, files::EXPORT, |file| transfer::export_data(host, file));
    slow pick_archive(title: String) -> () = move |_, app| archives::pick(app, &title);
    quick waiting_archives() -> usize = |_, app| Ok(archives::count(app));
    slow describe_archive() -> Option<WaitingArchive> = |host, app| Ok(archives::describe(host, app));
    slow answer_archive(choices: Option<Choices>) -> Option<Imported> =
        move |host, app| archives::answer(host, app, choices);
    quick transfer_progress() -> Option<u8> = |host, _| Ok(transfer::progress(host));
    quick cancel_transfer() -> () = |host, _| { transfer::cancel(host); Ok(()) };

    slow losses(things: Vec<Thing>) -> Losses = move |host, _| removal::losses(host, &things);
    slow remove(things: Vec<Thing>) -> Removal = move |host, _| removal::remove(host, &things);
    slow undo_removal(id: i64) -> () = move |host, _| removal::undo_removal(host, id);
    slow finish_removals(ids: Option<Vec<i64>>) -> () = move |host, _| removal::finish_removals(host, ids.as_deref());
    slow erase_data() -> () = |host, app| {
        let erased = removal::erase_data(host);
        device::tidy(app);
        erased
    };
}
