//! The album, and what it does with turned, removed and twice imported photos.

use std::collections::BTreeSet;

use games::Kind;
use photo::Frame;
use play::features::removal::Thing;
use play::features::transfer;
use play::features::{album, game, home, photos, records};
use play::{AppError, Cut, SaveKey, View};

use crate::support::{Device, free, key_in, photo_file};

fn open(device: &Device, picture: &str) -> (SaveKey, View) {
    let view = album::open_picture(device, picture).unwrap();
    (key_in(Kind::Swap, &view.slot), view)
}

fn make_a_move(device: &Device, key: &SaveKey) -> View {
    let position = game::view(device, key).code.parse::<games::Code>().unwrap().deal();
    device.play_all(key, &coach::solve(&position, &coach::Budget::untimed()).tips[0].notation)
}

fn grid(view: &View) -> (usize, usize) {
    let grid = view.code.parse::<games::Code>().unwrap().setup.grid().unwrap();
    (grid.columns(), grid.rows())
}

#[test]
fn each_picture_has_its_own_save_and_those_under_way_come_first() {
    let mut device = Device::new();
    let photos = [1, 2, 3].map(|shade| device.add_photo(shade).id);
    device.set_wall_clock("2027-03-11T12:00:00+01:00");
    let (reef, dealt) = open(&device, "reef");
    assert!(dealt.code.contains("joined") && !dealt.previewing && grid(&dealt) == (4, 4));
    assert_eq!(dealt.pictures[0].frame, photo::Frame::whole((2000, 1500)));
    let played = make_a_move(&device, &reef);
    make_a_move(&device, &open(&device, &photos[0]).0);
    device.win(&open(&device, "orbit").0, 100);
    device.play_all(&device.deal("swap:5x5,picture=reef#k3f9"), "1-2");

    for _ in 0..2 {
        let album = album::album(&device).unwrap();
        let first = album
            .pictures
            .iter()
            .map_while(|picture| Some((&picture.id[..], &picture.puzzle.as_ref()?.slot[..])));
        let own_slot = format!("picture-{}", photos[0]);
        assert_eq!(
            Vec::from_iter(first),
            [("reef", "free"), (&photos[0][..], &own_slot[..]), ("reef", "picture-reef")]
        );
        assert!(album.pictures[2].puzzle.as_ref().unwrap().percent > 0);
        assert!(
            photos.contains(&album.today)
                && (album.pictures[3].id == album.today || album.today == photos[0])
        );
        assert_eq!(
            Vec::from_iter(
                album.pictures.iter().filter(|picture| picture.done).map(|picture| &picture.id[..])
            ),
            ["orbit"]
        );
        assert_eq!((album.pictures.len(), device.puzzles_under_way()), (1 + 3 + 16, 3));
        device.relaunch();
    }
    assert_eq!(open(&device, "reef").1.board, played.board);
    assert!(!open(&device, "orbit").1.solved);
    assert_eq!(records::records(&device, Kind::Swap, None).unwrap().size, "swap:4x4,joined");
}

#[test]
fn todays_picture_is_each_photo_in_turn_and_stays_all_day() {
    let device = Device::new();
    let today = |day: u32| {
        device.set_wall_clock(&format!("2027-03-{day:02}T12:00:00+01:00"));
        album::album(&device).unwrap().today
    };
    let built_in = today(1);
    let photos = BTreeSet::from([1, 2, 3].map(|shade| device.add_photo(shade).id));
    assert_eq!(today(1), built_in);
    assert_eq!(BTreeSet::from([2, 3, 4].map(today)), photos);

    let chosen = today(5);
    let other = Device::new();
    (4..20).for_each(|shade| drop(other.add_photo(10 * shade)));
    device.import_from(&other);
    device.add_photo(250);
    device.remove(Thing::Photo(photos.iter().find(|&id| *id != chosen).unwrap().clone()));
    assert_eq!(today(5), chosen);
    let removal = device.remove(Thing::Photo(chosen.clone()));
    assert_ne!(today(5), chosen);
    play::features::removal::undo_removal(&device, removal.id).unwrap();
    assert_eq!(today(5), chosen);
}

#[test]
fn a_new_puzzle_has_the_usual_size_and_form() {
    let device = Device::new();
    home::change_setting(&device, "usualSide", 20.into()).unwrap();
    home::change_setting(&device, "joinPieces", false.into()).unwrap();
    assert!(album::open_picture(&device, "reef").unwrap().code.starts_with("swap:20x20,picture=reef#"));
    assert!(album::open_picture(&device, "nothing").is_err());
}

#[test]
fn next_photo_goes_through_the_players_own_and_skips_what_is_done() {
    let device = Device::new();
    let [oldest, middle, newest] = [1, 2, 3].map(|shade| device.add_photo(shade).id);
    let next = |after: &str| album::next_picture(&device, after, None).unwrap().pictures.remove(0).picture;
    device.win(&open(&device, &middle).0, 100);
    assert_eq!([next(&newest), next(&oldest)], [oldest.clone(), newest.clone()]);
    device.win(&open(&device, &newest).0, 100);
    assert_eq!(next(&oldest), "harbour");
}

#[test]
fn the_next_deal_fits_a_picture_that_was_turned_or_removed() {
    let device = Device::new();
    let rgba: Vec<u8> = (0..400 * 100).flat_map(|at| [(at % 400) as u8, (at / 400) as u8, 0, 255]).collect();
    let panorama = device.incoming(
        "wide.jpg",
        &photo::import_rgba(photo::Resolution::Usual, (400, 100), &rgba).unwrap().to_jpeg(),
    );
    let id = album::import_photos(&device, [panorama].into_iter(), None).added.remove(0).id;
    let (swap, first) = (&free(Kind::Swap), game::play_picture(&device, &id).unwrap());
    assert_eq!(grid(&first), (8, 2));
    photos::rotate_photo(&device, &id, 1).unwrap();
    assert_eq!(game::view(&device, swap).pictures, first.pictures);
    let turned = game::new_game(&device, swap).unwrap();
    assert_eq!((grid(&turned), turned.pictures[0].turns), ((2, 8), 1));
    device.remove(Thing::Photo(id));
    let other = game::view(&device, swap);
    assert_eq!((grid(&other), &other.pictures[0].picture[..]), ((4, 4), "harbour"));
}

#[test]
fn an_import_counts_the_photos_that_it_already_had_and_keeps_its_order() {
    let device = Device::new();
    device.add_photo(3);
    let report = album::import_photos(
        &device,
        (0..12_u8).map(|shade| device.incoming(&shade.to_string(), &photo_file(3 * shade))),
        None,
    );
    assert_eq!((report.added.len(), report.known), (12, 1));
    let names = photos::pictures(&device).unwrap().into_iter().filter_map(|info| info.name?.parse().ok());
    assert_eq!(names.collect::<Vec<u8>>(), [11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 0]);
}

#[test]
fn a_move_is_foreseen_without_being_played_and_never_in_memory() {
    let device = Device::new();
    let swap = &device.deal("swap:4x4,joined#k3f9");
    let (before, foreseen) = (game::view(&device, swap), game::foresee(&device, swap, "1-2").unwrap());
    assert_eq!(game::view(&device, swap), before);
    assert_eq!(game::play(&device, swap, "1-2").unwrap().board, foreseen);
    assert_eq!(game::foresee(&device, &free(Kind::Memory), "1"), Err(AppError::NotInThisGame.into()));
}

#[test]
fn saves_that_are_restored_without_their_photos_wait_for_them() {
    let mut device = Device::new();
    let [first, second] = [1, 2].map(|shade| device.add_photo(shade).id);
    let played = make_a_move(&device, &open(&device, &first).0);
    let (folder, away) = (device.photo_folder().to_owned(), tempfile::tempdir().unwrap());
    std::fs::rename(&folder, away.path().join("pictures")).unwrap();
    for notices in [vec![AppError::PhotosAbsent { count: 2 }.into()], vec![]] {
        device.relaunch();
        assert_eq!((home::notices(&device), album::album(&device).unwrap().pictures.len()), (notices, 16));
    }
    transfer::export_data(&device, &mut tempfile::tempfile().unwrap()).unwrap();
    assert_eq!(home::notices(&device), []);

    device.add_photo(1);
    assert_eq!(open(&device, &first).1.board, played.board);
    let name = format!("{second}.jpg");
    std::fs::copy(away.path().join("pictures").join(&name), folder.join(name)).unwrap();
    device.relaunch();
    assert_eq!(album::album(&device).unwrap().pictures.len(), 18);
}

#[test]
fn a_chosen_grid_and_frame_stay_with_their_photo() {
    let mut device = Device::new();
    let id = device.add_photo(1).id;
    let (own, dealt) = open(&device, &id);
    let cut = Cut { frame: Frame { x: 30, y: 0, width: 90, height: 60 }, ..dealt.pictures[0].clone() };
    let chosen = game::set_up_game(&device, "swap:3x2", Some(cut), Some(&dealt.slot)).unwrap();
    let is_as_chosen =
        |view: View| view.size == chosen.size && view.pictures == chosen.pictures && !view.solved;
    device.relaunch();
    assert_eq!(open(&device, &id).1.id, chosen.id);
    assert!(is_as_chosen(game::fit_room(&device, &own, 1.9.into())));
    device.win(&own, 100);
    assert!(is_as_chosen(open(&device, &id).1));
    let other = Device::new();
    other.import_from(&device);
    other.win(&own, 100);
    assert!(is_as_chosen(open(&other, &id).1));

    photos::rotate_photo(&device, &id, 1).unwrap();
    let turned = open(&device, &id).1;
    let frame = chosen.pictures[0].frame.turned_in((120, 90));
    assert_eq!((grid(&turned), turned.pictures[0].turns, turned.pictures[0].frame), ((2, 3), 1, frame));
    photos::rotate_photo(&device, &id, 3).unwrap();
    assert!(is_as_chosen(game::new_game(&device, &own).unwrap()));
}

#[test]
fn a_removed_photo_has_no_stand_in() {
    let device = Device::new();
    let id = device.add_photo(1).id;
    let own = open(&device, &id).0;
    game::play_picture(&device, &id).unwrap();
    make_a_move(&device, &free(Kind::Swap));
    assert_eq!(album::album(&device).unwrap().pictures.len(), 1 + 16);
    device.remove(Thing::Photo(id));
    assert_eq!(game::new_game(&device, &own), Err(AppError::PhotoRemoved.into()));
    assert_eq!(device.puzzles_under_way(), 0);
}

#[test]
fn a_size_chosen_in_one_pictures_slot_is_never_kept_for_another_picture() {
    let device = Device::new();
    let slot = format!("picture-{}", device.add_photo(10).id);
    game::set_up_game(&device, "swap:9x9", None, Some(&slot)).unwrap();
    assert_ne!(grid(&open(&device, "harbour").1), (9, 9));
}
