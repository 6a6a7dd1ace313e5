//! Folders and ZIP files of photos, as people and photo services make them.

use std::fs;
use std::io::{Cursor, Write};

use games::Kind;
use play::AppError;
use play::features::album::{self, ImportReport};
use play::features::collections;
use play::features::removal::Thing;
use play::features::transfer::{self, OpenedFile};
use tempfile::TempDir;

use crate::support::{Device, add_path, files_in, packed, photo_file, unpacked, write_files};

fn download() -> Vec<(&'static str, Vec<u8>)> {
    let video = b"\0\0\0\x14ftypqt  \0\0\0\0qt  ".to_vec();
    vec![
        ("IMG_10.JPG", photo_file(10)),
        ("IMG_2.HEIC", photo_file(20)),
        ("IMG_2.MOV", video),
        ("IMG_2.AAE", b"<plist/>".into()),
        ("IMG_2.HEIC.supplemental-metadata.json", b"{}".into()),
        ("IMG_10.DNG", b"II*\0".into()),
        ("MVI_3.THM", photo_file(30)),
        ("Thumbs.db", vec![0; 99]),
        ("README", b"These are our photos.".into()),
        (".hidden.jpg", photo_file(40)),
        (".thumbnails/small.jpg", photo_file(50)),
        ("__MACOSX/._IMG_10.JPG", vec![0; 99]),
        ("later/deeper/no ending", photo_file(60)),
    ]
}

fn add_zip(device: &Device, name: &str, bytes: &[u8]) -> ImportReport {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    let report = add_path(device, &folder.path().join(name));
    assert_eq!(files_in(folder.path()).len(), 1);
    report
}

fn zipped(files: Vec<(&str, Vec<u8>)>) -> Vec<u8> {
    packed(files.into_iter().map(|(name, bytes)| (name.into(), bytes)))
}

fn names(report: &ImportReport) -> Vec<&str> {
    report.added.iter().filter_map(|info| info.name.as_deref()).collect()
}

fn refusal(report: ImportReport) -> play::Error {
    assert_eq!((report.added.len(), report.refused.len()), (0, 1));
    report.refused[0].1.clone()
}

#[test]
fn a_folder_or_a_zip_becomes_a_collection_of_its_photos_and_the_rest_is_passed_over() {
    let (one, other) = (Device::new(), Device::new());
    let reports =
        [one.add_folder("Été 2024", &download()), add_zip(&other, "Été 2024.ZIP", &zipped(download()))];
    for (device, report) in [one, other].iter().zip(reports) {
        assert_eq!(
            (names(&report), &report.refused[..]),
            (vec!["IMG_2.HEIC", "IMG_10.JPG", "no ending"], &[][..])
        );
        let [collection] = &device.collections()[..] else { panic!("there is not one collection") };
        assert_eq!(
            (collection.name.as_deref(), &report.collections[..]),
            (Some("Été 2024"), &[collection.id.clone()][..])
        );
        assert_eq!(collection.pictures, Vec::from_iter(report.added.into_iter().map(|info| info.id)));
    }
}

#[test]
#[cfg(unix)]
fn links_are_not_followed() {
    let (device, disk) = (Device::new(), TempDir::new().unwrap());
    write_files(disk.path(), &[("private/secret.jpg", photo_file(1)), ("shared/own.jpg", photo_file(2))]);
    for (target, link) in
        [("private", "shared/folder"), ("private/secret.jpg", "shared/file.jpg"), ("shared", "shared/loop")]
    {
        std::os::unix::fs::symlink(disk.path().join(target), disk.path().join(link)).unwrap();
    }
    assert_eq!(names(&add_path(&device, &disk.path().join("shared"))), ["own.jpg"]);

    let (mut zip, options) =
        (zip::ZipWriter::new(Cursor::new(Vec::new())), zip::write::SimpleFileOptions::default());
    zip.add_symlink("link.jpg", disk.path().join("private/secret.jpg").to_str().unwrap(), options).unwrap();
    for (name, shade) in [("../../up.jpg", 3), ("/root.jpg", 4), ("C:\\Users\\back.jpg", 5)] {
        zip.start_file(name, options).unwrap();
        zip.write_all(&photo_file(shade)).unwrap();
    }
    let report = add_zip(&device, "odd.zip", &zip.finish().unwrap().into_inner());
    assert_eq!((names(&report), &report.refused[..]), (vec!["up.jpg", "root.jpg", "back.jpg"], &[][..]));
}

#[test]
fn a_photo_that_cannot_be_read_is_named_and_a_folder_with_no_photo_makes_no_collection() {
    let device = Device::new();
    let whole = photo_file(1);
    assert_eq!(
        refusal(device.add_folder("Half", &[("half.jpg", whole[..whole.len() / 2].into())])),
        photo::Error::CutOff.into()
    );
    assert_eq!(
        refusal(device.add_folder("Papers", &[("tax.pdf", b"%PDF".into())])),
        AppError::NoPhotos.into()
    );
    assert_eq!(refusal(device.add_folder("Empty", &[])), AppError::NoPhotos.into());
    assert_eq!(device.add_folder("Raw", &[("alone.nef", b"II*\0".into())]).refused[0].0, "alone.nef");
    assert_eq!(device.collections(), []);
}

#[test]
fn a_zip_past_a_limit_is_refused_from_its_list_of_contents_and_a_false_size_is_not_believed() {
    let device = Device::new();
    let empty_files = |count: usize, ending: &str| {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        let stored =
            zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        (0..count).for_each(|at| zip.start_file(format!("{at}.{ending}"), stored).unwrap());
        zip.finish().unwrap().into_inner()
    };
    let with_field = |mut zip: Vec<u8>, offset: usize, value: &[u8]| {
        for at in Vec::from_iter(memchr::memmem::find_iter(&zip, b"PK\x01\x02")) {
            zip[at + offset..][..value.len()].copy_from_slice(value);
        }
        zip
    };
    let with_size = |zip, bytes: u32| with_field(zip, 24, &bytes.to_le_bytes());
    let one_photo = || zipped(vec![("a.jpg", photo_file(1))]);
    for (zip, error) in [
        (empty_files(100_001, "txt"), AppError::TooManyFiles { max: 100_000 }.into()),
        (empty_files(10_001, "jpg"), AppError::TooManyPhotos { max: 10_000 }.into()),
        (with_size(empty_files(200, "jpg"), 200_000_000), AppError::ArchiveTooLarge { max: 32_000 }.into()),
        (with_size(one_photo(), 400_000_000), photo::Error::FileTooLarge { max: 300 }.into()),
        (with_size(one_photo(), 10), photo::Error::Damaged.into()),
        (with_field(one_photo(), 8, &[1]), AppError::ZipLocked.into()),
    ] {
        assert_eq!(refusal(add_zip(&device, "large.zip", &zip)), error);
    }
    assert_eq!((device.collections(), device.picture_files()), (vec![], 0));
}

#[test]
fn a_folder_added_again_adds_only_what_is_new_and_undoes_nothing() {
    let device = Device::new();
    let files =
        Vec::from_iter(["1.jpg", "2.jpg", "3.jpg", "4.jpg"].into_iter().zip([1, 2, 3, 4].map(photo_file)));
    let first = device.add_folder("DCIM", &files[..3]);
    let (id, [kept, moved, removed]) =
        (&first.collections[0], [0, 1, 2].map(|at| first.added[at].id.clone()));
    collections::rename_collection(&device, id, "Wedding").unwrap();
    collections::move_photos(&device, &[moved], Some(id), None).unwrap();
    device.remove(Thing::Photo(removed));
    // A file that was decoded again would get its thumbnail back.
    let thumbnail = device.photo_folder().join(format!("{kept}.thumb.jpg"));
    fs::remove_file(&thumbnail).unwrap();

    let again = device.add_folder("DCIM", &files);
    assert_eq!((again.added.len(), again.known, again.left_out, thumbnail.exists()), (3, 2, 1, false));
    assert_eq!(
        Vec::from_iter(device.collections().into_iter().map(|listed| listed.pictures)),
        [[kept, again.added[2].id.clone()]]
    );

    device.add_folder("DCIM", &[("1.jpg", photo_file(99))]);
    let listed = device.collections().into_iter().map(|listed| (listed.name.unwrap(), listed.pictures.len()));
    assert_eq!(Vec::from_iter(listed), [("DCIM".into(), 1), ("Wedding".into(), 2)]);
}

#[test]
fn a_folders_first_photo_can_be_played_while_the_rest_wait_and_cancelling_keeps_it() {
    let (device, disk) = (Device::new(), TempDir::new().unwrap());
    let names = Vec::from_iter((0..30).map(|at| format!("{at}.jpg")));
    write_files(
        disk.path(),
        &Vec::from_iter(names.iter().zip(0..).map(|(name, shade)| (&name[..], photo_file(8 * shade)))),
    );
    let player = device.running().job();
    let job = device.job_cancelled_when(move |report| {
        let Some(detail) = report.detail.as_ref().filter(|detail| detail["number"] == 3) else {
            return false;
        };
        assert!(detail["count"] == 30 && detail["collections"][0].is_string());
        album::open_picture(&player, detail["first"].as_str().unwrap()).is_ok()
    });
    assert_eq!(add_path(&job, disk.path()).added.len(), 2);
    assert_eq!(device.collections()[0].pictures.len(), 2);
    assert_eq!(add_path(&device, disk.path()).known, 2);
    assert_eq!(device.collections()[0].pictures.len(), 30);
}

#[test]
fn different_folders_of_one_name_stay_apart_on_two_devices_and_each_is_known_again() {
    let (one, other) = (Device::new(), Device::new());
    for (device, shade, name) in [(&one, 1, "Italy"), (&other, 99, "Work")] {
        let id = device.add_folder("DCIM", &[("1.jpg", photo_file(shade))]).collections.remove(0);
        collections::rename_collection(device, &id, name).unwrap();
    }
    one.import_from(&other);
    one.add_folder("DCIM", &[("0.jpg", photo_file(50)), ("1.jpg", photo_file(1))]);
    let listed = one.collections().into_iter().map(|listed| (listed.name.unwrap(), listed.pictures.len()));
    assert_eq!(
        std::collections::BTreeMap::from_iter(listed),
        [("Italy".into(), 2), ("Work".into(), 1)].into()
    );
}

#[test]
fn a_folder_that_joined_a_collection_of_the_players_making_is_known_again_after_a_renaming() {
    let device = Device::new();
    let id = collections::make_collection(&device, "Summer").unwrap();
    let files = [("1.jpg", photo_file(1)), ("2.jpg", photo_file(2))];
    let first = device.add_folder("Summer", &files);
    device.remove(Thing::Photo(first.added[0].id.clone()));
    collections::rename_collection(&device, &id, "Italy").unwrap();
    let again = device.add_folder("Summer", &files);
    assert_eq!((again.collections, again.left_out, device.collections().len()), (vec![id], 1, 1));
}

#[test]
fn a_gift_that_was_unpacked_among_photos_hides_none_of_them_and_adds_none_of_its_own() {
    let sender = Device::new();
    let id = sender.add_folder("Ella", &[("1.jpg", photo_file(200))]).collections.remove(0);
    let gift = unpacked(&sender.gift_file(&id, Kind::Swap, 9));
    let paths = Vec::from_iter(gift.iter().map(|(name, _)| format!("par-four-puzzles/{name}")));
    let mut files =
        Vec::from_iter(paths.iter().map(String::as_str).zip(gift.into_iter().map(|(_, bytes)| bytes)));
    files.push(("README", b"Open this in Par Four.".into()));
    files.push(("par-four-puzzles/pictures/0123456789abcdef0123456789abcdef (1).jpg", photo_file(5)));
    let disk = TempDir::new().unwrap();
    write_files(disk.path(), &files);
    for part in ["", "par-four-puzzles", "par-four-puzzles/pictures"] {
        let sorted = transfer::sort_path(&disk.path().join(part));
        assert!(matches!(sorted, Some(Ok(OpenedFile::Archive(_)))), "{part}");
    }

    files.push(("par-four-puzzles/June/b.jpg", photo_file(2)));
    files.push(("par-four-puzzles/pictures/c.jpg", photo_file(3)));
    write_files(disk.path(), &files);
    let both = disk.path().join("par-four-puzzles");
    assert!(matches!(transfer::sort_path(&both), Some(Ok(OpenedFile::Both(..)))));
    assert_eq!(names(&add_path(&Device::new(), &both)), ["b.jpg", "c.jpg"]);
    assert_eq!(names(&add_path(&Device::new(), &both.join("pictures"))), ["c.jpg"]);

    files.push(("2024/a.jpg", photo_file(1)));
    files.push(("par-four-puzzles/Pictures/0123456789abcdef0123456789abcdef.jpg", photo_file(4)));
    for report in [
        Device::new().add_folder("Pictures", &files),
        add_zip(&Device::new(), "Pictures.zip", &zipped(files)),
    ] {
        assert_eq!((names(&report), &report.refused[..]), (vec!["a.jpg", "b.jpg", "c.jpg"], &[][..]));
    }
}

#[test]
fn a_folder_of_too_many_photos_is_refused_even_if_a_gift_lies_in_it() {
    let disk = TempDir::new().unwrap();
    for name in (0..10_001).map(|at| format!("{at}.jpg")).chain(["parfour.json".into()]) {
        fs::write(disk.path().join(name), "").unwrap();
    }
    assert_eq!(
        refusal(add_path(&Device::new(), disk.path())),
        AppError::TooManyPhotos { max: 10_000 }.into()
    );
}

#[test]
fn a_photo_with_no_ending_is_added_whatever_full_stops_its_name_has_and_is_named_if_it_is_cut_off() {
    let whole = photo_file(3);
    let files = [
        ("Party 12.03.2024", photo_file(1)),
        ("St. Ives", photo_file(2)),
        ("half", whole[..whole.len() / 2].into()),
    ];
    let report = Device::new().add_folder("Odd", &files);
    assert_eq!(names(&report), ["Party 12.03.2024", "St. Ives"]);
    assert_eq!(report.refused, [("half".into(), photo::Error::CutOff.into())]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_part_of_a_folder_that_cannot_be_read_is_named() {
    let disk = TempDir::new().unwrap();
    write_files(disk.path(), &[("a.jpg", photo_file(1)), ("deep/b.jpg", photo_file(2))]);
    // Even the superuser cannot open a path of over 4,096 bytes, and such a path can be made only from its end.
    let (long, [deep, outer]) = ("x".repeat(250), ["deep", "outer"].map(|name| disk.path().join(name)));
    for _ in 0..20 {
        fs::create_dir(&outer).unwrap();
        fs::rename(&deep, outer.join(&long)).unwrap();
        fs::rename(&outer, &deep).unwrap();
    }
    let report = add_path(&Device::new(), disk.path());
    assert_eq!(names(&report), ["a.jpg"]);
    assert!(matches!(report.refused[..], [(_, play::Error::Photo(photo::Error::Unreadable { .. }))]));
}
