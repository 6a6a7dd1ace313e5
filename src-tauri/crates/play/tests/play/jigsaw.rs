//! The jigsaw in the album: its saves, its arrangement, the photos' detail, and what is kept of a finished one.

use std::io::Cursor;

use games::Kind;
use image::{Rgb, RgbImage};
use play::features::pieces::Area;
use play::features::removal::{self, Thing};
use play::features::{album, coaching, game, home, photos, pieces, postcards, records, review, upkeep};
use play::{AppError, Best, Desk, PictureInfo, SaveKey, View};
use serde_json::json;

use crate::support::{Device, files_in, free, holders, key_in, packed, photo_file, postcard_file, unpacked};

/// The photo's file carries this text, as a real one carries the place where it was taken.
const METADATA: &[u8] = b"taken at 51.5N 0.1W";

/// Its stripes repeat every three pixels, so only the detail can show them.
fn large_photo() -> Vec<u8> {
    let stripes = RgbImage::from_fn(4000, 3000, |x, _| Rgb([if x % 3 == 0 { 40 } else { 215 }; 3]));
    let jpeg = photo::Picture::from(stripes).to_jpeg();
    [&jpeg[..2], &[0xff, 0xfe, 0, 2 + METADATA.len() as u8], METADATA, &jpeg[2..]].concat()
}

fn add(device: &Device, file: &[u8]) -> (PictureInfo, usize) {
    let mut report = album::import_photos(device, [device.incoming("large.jpg", file)].into_iter(), None);
    (report.added.remove(0), report.known)
}

fn most_pieces(device: &Device, id: &str) -> usize {
    pieces::piece_counts(device, id, 2000, true).unwrap().chosen.unwrap().pieces()
}

fn open(device: &Device, source: &str, code: &str) -> SaveKey {
    home::change_setting(device, "albumGame", "jigsaw".into()).unwrap();
    key_in(Kind::Jigsaw, &pieces::open_pieces(device, source, code).unwrap().slot)
}

fn listed(device: &Device, id: &str) -> album::AlbumPicture {
    album::album(device).unwrap().pictures.into_iter().find(|picture| picture.id == id).unwrap()
}

fn desk(name: &str) -> Desk {
    let camera = json!({ "x": 1.5, "y": -2.0, "span": 7.25 });
    serde_json::from_value(json!({ "camera": camera, "trays": [{ "number": 2, "name": name }], "openTray": 2, "order": "colour" })).unwrap()
}

#[test]
fn a_picture_has_a_save_of_each_game_and_the_album_lists_the_chosen_one() {
    let mut device = Device::new();
    let photo = device.add_photo(90).id;
    let tiles = key_in(Kind::Swap, &album::open_picture(&device, &photo).unwrap().slot);
    device.win(&tiles, 500);
    let key = open(&device, &photo, "jigsaw:4x2");
    assert!(!listed(&device, &photo).done);
    // One piece is fixed, and two are joined beside the frame.
    device.play_all(&key, "1@0,0 3@-300,-200 4@-200,-200 8@700,300");
    device.relaunch();
    assert_eq!(listed(&device, &photo).puzzle.map(|puzzle| puzzle.percent), Some(25));
    assert_eq!((device.puzzles_under_way(), home::overview(&device).views.len()), (1, 4));

    home::change_setting(&device, "albumGame", "swap".into()).unwrap();
    assert!(listed(&device, &photo).done && listed(&device, &photo).puzzle.is_none());
    assert_eq!(game::view(&device, &key).moves, 4);
    assert_eq!(home::change_setting(&device, "albumGame", "hanoi".into()), Err(AppError::BadSetting.into()));
}

#[test]
fn the_arrangement_outlives_a_kill_and_an_export_but_not_its_attempt() {
    let mut device = Device::new();
    let key = &device.deal("jigsaw:3x2#a");
    let id = device.play_all(key, "1t2").id;
    pieces::arrange(&device, key, id, desk("Sky"));
    game::undo(&device, key).unwrap();
    device.relaunch();
    let other = Device::new();
    other.import_from(&device);
    assert_eq!(
        [&device, &other].map(|device| game::view(device, key).desk),
        [Some(desk("Sky")), Some(desk("Sky"))]
    );

    game::restart(&device, key).unwrap();
    pieces::arrange(&device, key, id, desk("Late"));
    assert_eq!(game::view(&device, key).desk, None);
    assert_eq!(game::bring_back(&device, key, None).unwrap().desk, Some(desk("Sky")));
    pieces::arrange(&device, key, id, desk(&"long\n".repeat(99)));
    assert_eq!(game::view(&device, key).desk, Some(desk("long long long long long long")));
}

#[test]
fn a_size_too_fine_or_a_piece_out_of_range_is_refused_and_changes_nothing() {
    let device = Device::new();
    let photo = device.add_photo(90).id;
    let key = &open(&device, &photo, "jigsaw:3x2");
    let before = device.play_all(key, "1@0,0");
    assert_eq!(pieces::open_pieces(&device, &photo, "jigsaw:12x9"), Err(AppError::PiecesTooSmall.into()));
    assert_eq!(pieces::open_pieces(&device, &photo, "swap:4x4"), Err(AppError::NotInThisGame.into()));
    let around = Area::AroundFrame { view_shape: 1.0 };
    let no_such_piece = play::Error::from(games::Error::NoSuchPiece { max: 6 });
    assert_eq!(pieces::lay_out(&device, key, &[2, 7], around), Err(no_such_piece.clone()));
    assert_eq!(pieces::candidates(&device, key, 0, [0, 0]), Err(no_such_piece));
    assert_eq!(
        pieces::lay_out(&device, key, &[2], Area::Near { x: i32::MAX, y: 0 }),
        Err(AppError::TableFull.into())
    );
    assert_eq!(pieces::lay_out(&device, key, &[1], around), Ok(None));
    assert!(
        pieces::piece_sheet(&device, &before.code, before.pictures.first(), Some(0), usize::MAX).is_err()
    );
    assert_eq!(game::view(&device, key), before);
    assert_eq!(pieces::piece_counts(&device, &photo, 24, true).unwrap().chosen, None);
}

#[test]
fn asking_about_a_gap_is_no_help_and_a_hint_builds_on_the_players_own_group() {
    let device = Device::new();
    let key = &device.deal("jigsaw:4x3#a");
    device.play_all(key, "6@-150,60 7@-50,60");
    assert!(pieces::candidates(&device, key, 2, [-250, -40]).unwrap().contains(&2));
    assert_eq!(game::view(&device, key).aid, None);
    assert_eq!(coaching::hint(&device, key).unwrap().tip.notation, "2@-150,-40");
    assert!(game::view(&device, key).aid.is_some());
}

#[test]
fn a_finished_jigsaw_keeps_its_count_time_and_dates_and_has_no_par() {
    let mut device = Device::new();
    let photo = device.add_photo(90).id;
    let key = &open(&device, &photo, "jigsaw:2x2");
    let begun = device.play_all(key, "4@100,100").begun_at.unwrap();
    game::pause(&device, key).unwrap();
    device.wait(86_400_000);
    let won = device.play_all(key, "3@0,100 2@100,0 1@0,0");
    assert_eq!((won.par, won.stars, &won.bests[..]), (None, None, &[Best::Time][..]));
    open(&device, &photo, "jigsaw:3x2");
    device.relaunch();
    upkeep::keep_up(&device);

    let kept = pieces::keepsake(&device, listed(&device, &photo).win.unwrap()).unwrap();
    let View { elapsed_ms, begun_at, won_at, par, .. } = kept.view;
    assert_eq!((elapsed_ms, begun_at, won_at, par), (2000, Some(begun), Some(begun + 86_403_000), None));
    assert_eq!((kept.order, kept.source), (vec![4, 3, 2, 1], Some(photo)));
    assert_eq!(records::records(&device, Kind::Jigsaw, None).unwrap().holders.len(), 1);
    assert_eq!(review::review(&device, won.id), Err(AppError::NotInThisGame.into()));
    device.play_all(key, "1@0,0");
    let listed = album::album(&device).unwrap().pictures.into_iter().filter(|picture| picture.done);
    assert_eq!(Vec::from_iter(listed.map(|picture| picture.puzzle.is_some())), [true, false]);
    game::undo(&device, key).unwrap();
    let second = device.win(key, 100);
    assert_eq!(pieces::keepsake(&device, second.id).unwrap().others[0].win.id, won.id);
}

#[test]
fn a_postcard_is_solved_as_a_jigsaw_with_its_picture_and_greeting_kept_secret_until_then() {
    let device = Device::new();
    let slot = device.receive_postcard(&postcard_file(170, "Hello"));
    let counts = pieces::piece_counts(&device, &slot, 6, false).unwrap();
    assert_eq!((counts.cut, counts.chosen.unwrap().pieces()), (None, 6));
    let key = &open(&device, &slot, "jigsaw:3x2");
    assert!(!game::view(&device, key).offers.lid);
    assert_eq!(postcards::greeting(&device, &slot), Ok(None));
    let won = device.win(key, 100);
    assert_eq!(postcards::greeting(&device, &slot).unwrap().unwrap().text, "Hello");
    let card = album::album(&device).unwrap().postcards.remove(0);
    assert!(card.picture.is_some() && card.win == Some(won.id));
    open(&device, &slot, "jigsaw:2x2");
    assert_eq!(postcards::greeting(&device, &slot).unwrap().unwrap().text, "Hello");
}

#[test]
fn a_gift_that_is_finished_again_still_leads_to_the_first_time() {
    let (sender, device) = (Device::new(), Device::new());
    let sent = sender.add_folder("Ella", &[("1.jpg", photo_file(1))]);
    device.receive_gift(&sender.gift_file(&sent.collections[0], Kind::Jigsaw, 6));
    let photo = &sent.added[0].id;
    let first = device.win(&key_in(Kind::Jigsaw, &album::open_picture(&device, photo).unwrap().slot), 100);
    let second = device.win(&open(&device, photo, "jigsaw:2x2"), 100);
    let others =
        |id| Vec::from_iter(pieces::keepsake(&device, id).unwrap().others.iter().map(|other| other.win.id));
    assert_eq!((others(first.id), others(second.id)), (vec![second.id], vec![first.id]));
}

#[test]
fn a_large_photo_gets_its_detail_after_the_import_and_keeps_no_metadata() {
    let mut device = Device::new();
    let (photo, _) = add(&device, &large_photo());
    let at_once = pieces::piece_counts(&device, &photo.id, 2000, false).unwrap();
    assert!(photo.size == (2000, 1500) && at_once.awaits_detail && at_once.chosen.unwrap().pieces() < 1000);
    device.relaunch();
    upkeep::keep_up(&device);
    assert_eq!(holders(&files_in(device.folder()), METADATA), [""; 0]);
    assert_eq!(pieces::piece_counts(&device, &photo.id, 2000, false).unwrap().chosen.unwrap().pieces(), 2000);

    let view = game::view(&device, &open(&device, &photo.id, "jigsaw:50x40"));
    let sheet = pieces::piece_sheet(&device, &view.code, view.pictures.first(), Some(0), 0).unwrap();
    let pixels = sheet[sheet.len() / 8 * 4..].as_chunks::<4>().0;
    let contrasts = pixels
        .windows(2)
        .filter(|pair| pair[0][3] & pair[1][3] == 255 && pair[0][0].abs_diff(pair[1][0]) > 60);
    assert!(contrasts.count() > pixels.len() / 5);

    photos::rotate_photo(&device, &photo.id, 1).unwrap();
    assert!(
        game::new_game(&device, &key_in(Kind::Jigsaw, &view.slot)).unwrap().code.starts_with("jigsaw:40x50#")
    );
}

#[test]
fn an_old_photos_original_gives_it_the_detail_and_no_second_entry() {
    let (file, mut device) = (large_photo(), Device::new());
    let (photo, _) = add(&device, &file);
    // This is how an earlier release left the photo.
    device.relaunch_after(|data| {
        std::fs::remove_file(data.join(format!("pictures/{}.original", photo.id))).unwrap()
    });
    let key = &open(&device, &photo.id, "jigsaw:3x2");
    device.play_all(key, "1@0,0");
    assert!(most_pieces(&device, &photo.id) < 1000);
    assert_eq!(add(&device, &file), (photo.clone(), 1));
    assert_eq!(
        (most_pieces(&device, &photo.id), device.photos().len(), game::view(&device, key).moves),
        (2000, 1, 1)
    );
}

#[test]
fn a_damaged_detail_still_lets_the_photo_be_played_and_adding_it_again_mends_that() {
    let (file, mut device) = (large_photo(), Device::new());
    let (photo, _) = add(&device, &file);
    assert_eq!(most_pieces(&device, &photo.id), 2000);
    device.relaunch_after(|data| {
        let path = data.join(format!("pictures/{}.detail.jpg", photo.id));
        std::fs::write(&path, &std::fs::read(&path).unwrap()[..900]).unwrap();
    });
    let view = game::view(&device, &open(&device, &photo.id, "jigsaw:50x40"));
    assert!(pieces::piece_sheet(&device, &view.code, view.pictures.first(), Some(0), 0).is_ok());
    assert!(most_pieces(&device, &photo.id) < 1000);
    add(&device, &file);
    assert_eq!(most_pieces(&device, &photo.id), 2000);
}

#[test]
fn an_export_carries_the_detail_and_never_the_original() {
    let (device, other) = (Device::new(), Device::new());
    let (photo, _) = add(&device, &large_photo());
    let entries = unpacked(&device.export());
    assert_eq!(holders(&entries, METADATA), [""; 0]);
    let is_detail = |name: &str| name.ends_with(".detail.jpg");
    other
        .import_data(Cursor::new(packed(entries.iter().filter(|(name, _)| !is_detail(name)).cloned())))
        .unwrap();
    assert!(most_pieces(&other, &photo.id) < 1000);

    let broken = entries.iter().map(|(name, bytes)| {
        (name.clone(), bytes[..if is_detail(name) { 900 } else { bytes.len() }].to_vec())
    });
    assert_eq!(other.import_data(Cursor::new(packed(broken))), Ok(Default::default()));
    assert!(other.import_data(Cursor::new(packed(entries))).unwrap().has_other_changes);
    assert_eq!(most_pieces(&other, &photo.id), 2000);
}

#[test]
fn removing_a_photo_takes_its_detail_its_original_and_its_trays_names_and_undo_brings_them_back() {
    for has_detail in [false, true] {
        let device = Device::new();
        let (photo, _) = add(&device, &large_photo());
        let cut = pieces::piece_counts(&device, &photo.id, 6, has_detail).unwrap().cut;
        let won = game::set_up_game(&device, "jigsaw:2x2", cut.clone(), None).unwrap();
        pieces::arrange(&device, &free(Kind::Jigsaw), won.id, desk("Ann in red"));
        device.win(&free(Kind::Jigsaw), 100);
        let key = &open(&device, &photo.id, "jigsaw:3x2");
        pieces::arrange(&device, key, device.play_all(key, "1t2").id, desk("Ann in red"));
        pieces::piece_set(&device, &won.code, cut.as_ref()).unwrap();

        let removal = device.remove(Thing::Photo(photo.id.clone()));
        assert_eq!((removal.losses.puzzles, device.picture_files()), (1, 0));
        assert_eq!(pieces::piece_set(&device, &won.code, cut.as_ref()), Err(AppError::PictureMissing.into()));
        removal::undo_removal(&device, removal.id).unwrap();
        assert_eq!((game::view(&device, key).desk, device.picture_files()), (Some(desk("Ann in red")), 3));

        device.remove(Thing::Photo(photo.id.clone()));
        removal::finish_removals(&device, None).unwrap();
        let files = files_in(device.folder());
        assert!(
            holders(&files, "Ann in red").is_empty()
                && files.iter().all(|(name, _)| !name.contains(&photo.id))
        );
        assert_eq!(pieces::keepsake(&device, won.id).unwrap().source, None);
        assert!(pieces::draw_time_lapse(&device, won.id).unwrap().starts_with(b"GIF89a"));
    }
}
