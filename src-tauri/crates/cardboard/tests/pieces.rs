//! Checks the pieces' pixels, the sizes on offer, laying out, help with a gap, and the time-lapse.

use cardboard::{Area, Colour, Print, Puzzle, Sheet, TableColour, joining_order, sizes_for};
use games::jigsaw::{Die, Jigsaw, Side};
use games::{Code, Game, Position};
use image::{AnimationDecoder, Rgb, RgbImage};
use photo::{Picture, Size};

fn deal(code: &str, picture: Size) -> (Puzzle, Jigsaw) {
    let code: Code = code.parse().unwrap();
    let Position::Jigsaw(jigsaw) = code.deal() else { panic!("{code}") };
    (Puzzle::new(&code, Some(picture)).unwrap(), jigsaw)
}

/// Red grows to the right and green downwards, so a pixel's colour says where it came from.
fn gradient((width, height): Size) -> Picture {
    RgbImage::from_fn(width, height, |x, y| Rgb([(255 * x / width) as u8, (255 * y / height) as u8, 128]))
        .into()
}

/// Lists each pixel of a sheet's piece, with its place in the whole picture.
fn pixels_of(sheet: &Sheet, at: usize, cell_corner: [i32; 2]) -> impl Iterator<Item = ([i32; 2], [u8; 4])> {
    let [left, top, width, height, right, down] = sheet.boxes[at];
    (0..width * height).map(move |pixel| {
        let (x, y) = (pixel % width, pixel / width);
        (
            [cell_corner[0] + right + x, cell_corner[1] + down + y],
            sheet.pixels[((left + x) as u32, (top + y) as u32)].0,
        )
    })
}

#[test]
fn at_every_scale_the_pieces_cover_the_picture_once_with_no_seam_of_light() {
    for (code, size) in [
        ("jigsaw:3x2#a", (900, 600)),
        ("jigsaw:12x9#b", (1001, 667)),
        ("jigsaw:50x40#c", (2000, 1500)),
        ("jigsaw:2x24#d", (300, 3600)),
    ] {
        let ((puzzle, _), picture) = (deal(code, size), gradient(size));
        let (columns, rows) = (puzzle.grid().columns() as i32, puzzle.grid().rows() as i32);
        for scale in puzzle.scales().into_iter().skip(1) {
            let (cell, whole) = (
                [scale.cell.0 as i32, scale.cell.1 as i32],
                [columns * scale.cell.0 as i32, rows * scale.cell.1 as i32],
            );
            let (mut layers, mut covered) = (vec![0u8; (whole[0] * whole[1]) as usize], 0);
            for (number, sheet) in
                (0..).map_while(|number| puzzle.sheet(Print::whole(&picture), scale, number)).enumerate()
            {
                for at in 0..sheet.boxes.len() {
                    let piece = (number * scale.pieces_a_sheet + at) as i32;
                    let corner = [piece % columns * cell[0], piece / columns * cell[1]];
                    for ([x, y], [red, green, _, alpha]) in pixels_of(&sheet, at, corner) {
                        let is_inside = (0..whole[0]).contains(&x) && (0..whole[1]).contains(&y);
                        assert!(is_inside || alpha < 200, "{code} spills at {x},{y}");
                        if is_inside && alpha == 255 {
                            layers[(y * whole[0] + x) as usize] += 1;
                            covered += 1;
                        }
                        if [x, y] == [corner[0] + cell[0] / 2, corner[1] + cell[1] / 2] {
                            let wanted = [255 * x / whole[0], 255 * y / whole[1]];
                            assert!(
                                red.abs_diff(wanted[0] as u8).max(green.abs_diff(wanted[1] as u8)) <= 6,
                                "{code} {piece}"
                            );
                        }
                    }
                }
            }
            assert!(!layers.contains(&0), "{code} has a hole at {scale:?}");
            // Only a pixel that the outline crosses lies in two pieces.
            assert!(
                covered < whole[0] * whole[1] + columns * rows * (cell[0] + cell[1]),
                "{code} overlaps at {scale:?}"
            );
        }
    }
}

#[test]
fn no_sheet_passes_what_an_iphone_can_draw_however_odd_the_cells() {
    for (code, size) in [
        ("2x2", (4000, 3000)),
        ("50x40", (4000, 3000)),
        ("2x64", (4000, 800)),
        ("64x2", (800, 4000)),
        ("2x2", (12_000, 100)),
    ] {
        let (puzzle, _) = deal(&format!("jigsaw:{code}#a"), size);
        let sheets = puzzle.scales().into_iter().map(|scale| puzzle.sheet(Print::BARE, scale, 0).unwrap());
        for sheet in sheets.chain([puzzle.shadows()]) {
            assert!(sheet.pixels.width().max(sheet.pixels.height()) <= 4096, "{code}");
        }
        assert!(puzzle.scales().iter().any(|scale| scale.pieces_a_sheet >= puzzle.grid().cells()), "{code}");
    }
}

#[test]
fn the_sizes_on_offer_have_near_square_pieces_of_at_least_sixty_pixels() {
    let counts = |size| {
        Vec::from_iter(sizes_for(size).into_iter().filter(|size| size.is_sharp).map(|size| size.pieces()))
    };
    assert_eq!(counts((4000, 3000)), [6, 12, 24, 48, 100, 192, 300, 500, 750, 1000, 1500, 2000]);
    assert_eq!(counts((2000, 1500)).last(), Some(&750));
    assert_eq!(counts((1000, 12_000)), [32, 48, 102, 200, 300, 512]);
    assert_eq!((counts((100, 100)), counts((100, 9000))), (vec![], vec![]));
    for (width, height) in [(4000, 3000), (2250, 4000), (1001, 667), (4000, 1000), (600, 600), (333, 4000)] {
        for size in sizes_for((width, height)).into_iter().filter(|size| size.is_sharp) {
            let cell = [f64::from(width) / size.columns as f64, f64::from(height) / size.rows as f64];
            assert!(
                cell[0].min(cell[1]) >= 60.0 && cell[0].max(cell[1]) <= 1.501 * cell[0].min(cell[1]),
                "{size:?}"
            );
        }
    }
}

/// Gives the rectangle of each piece on the table, as it is turned, with cells 100 high.
fn rectangles(code: &str, jigsaw: &Jigsaw, cell_shape: f32) -> Vec<[f32; 4]> {
    let (code, cell): (Code, _) = (code.parse().unwrap(), [100.0 * cell_shape, 100.0]);
    let die = Die::new(jigsaw.grid(), code.seed.as_ref());
    let rectangle = |piece| {
        let games::jigsaw::Place::Table(offset) = jigsaw.place(piece) else { return None };
        let middle = |offset| {
            [0, 1].map(|axis| (jigsaw.home_at(piece, offset)[axis] as f32 / 100.0 + 0.5) * cell[axis])
        };
        let ([home_x, home_y], [x, y]) = (middle([0, 0]), middle(offset));
        let from_middle =
            die.outline(piece, cell).into_iter().flatten().map(|at| [at[0] - home_x, at[1] - home_y]);
        let turned =
            from_middle.map(|at| (0..jigsaw.turns(piece)).fold(at, |[across, down], _| [-down, across]));
        Some(turned.fold([x, y, x, y], |[left, top, right, bottom], [across, down]| {
            [left.min(x + across), top.min(y + down), right.max(x + across), bottom.max(y + down)]
        }))
    };
    (0..jigsaw.grid().cells()).filter_map(rectangle).collect()
}

#[test]
fn every_size_on_offer_spreads_around_the_frame_with_no_overlap_and_no_click() {
    for picture in [(4000, 3000), (2250, 4000), (3000, 3000), (1000, 12_000)] {
        for (size, rotation) in
            sizes_for(picture).into_iter().flat_map(|size| [(size, ""), (size, ",rotation")])
        {
            let code = &format!("jigsaw:{}x{}{rotation}#a", size.columns, size.rows);
            let ((puzzle, mut jigsaw), all) = (deal(code, picture), Vec::from_iter(0..size.pieces()));
            // The first piece lies askew among the rows, and each half must keep clear of what is there already.
            jigsaw.play("1@-190,30").unwrap();
            for half in all[1..].chunks(size.pieces() / 2) {
                jigsaw
                    .play(
                        &puzzle
                            .lay_out(&jigsaw, half, Area::AroundFrame { view_shape: 1.6 })
                            .expect(code)
                            .to_string(),
                    )
                    .unwrap();
            }
            assert_eq!(jigsaw.progress(), Some(0.0), "{code}");
            let cell_shape = puzzle.describe(Print::BARE).cell_shape as f32;
            let mut taken = rectangles(code, &jigsaw, cell_shape);
            taken.push([0.0, 0.0, 100.0 * cell_shape * size.columns as f32, 100.0 * size.rows as f32]);
            for (at, one) in taken.iter().enumerate() {
                let overlaps = |other: &[f32; 4]| {
                    one[0] < other[2] && other[0] < one[2] && one[1] < other[3] && other[1] < one[3]
                };
                assert!(!taken[..at].iter().any(overlaps), "{code} on {picture:?}: {one:?}");
            }
        }
    }
}

#[test]
fn the_handful_for_a_gap_has_the_answer_among_pieces_of_the_right_shape_and_a_near_colour() {
    let (code, picture) = ("jigsaw:20x15#k3f9", gradient((800, 600)));
    let ((puzzle, mut jigsaw), print) = (deal(code, (800, 600)), Print::whole(&picture));
    let (sides, mut places, mut distances) = (puzzle.describe(print).pieces, Vec::new(), Vec::new());
    for piece in 0..200 {
        let handful = puzzle.candidates(print, &jigsaw, piece, [0, 0]).unwrap();
        assert!((3..=6).contains(&handful.len()) && handful.iter().all(|&other| !jigsaw.is_fixed(other)));
        places.push(handful.iter().position(|&other| other == piece).unwrap());
        if !puzzle.grid().is_on_rim(piece) {
            let known = |other: usize| (sides[other].sides[0], sides[other].sides[3], sides[other].is_edge);
            assert!(handful.iter().all(|&other| known(other) == known(piece)), "{piece}");
            let steps = |other: usize| (other % 20).abs_diff(piece % 20) + (other / 20).abs_diff(piece / 20);
            distances.extend(handful.iter().filter(|&&other| other != piece).map(|&other| steps(other)));
        }
        let [x, y] = jigsaw.home_at(piece, [0, 0]);
        jigsaw.play(&format!("{}@{x},{y}", piece + 1)).unwrap();
        assert_eq!(puzzle.candidates(print, &jigsaw, piece, [0, 0]), None);
    }
    // On this picture, like colours lie near each other. Pieces chosen by chance would be about 11 steps away.
    assert!(distances.iter().sum::<usize>() < 5 * distances.len());
    // The answer's place in the handful gives nothing away.
    assert!(
        (0..6).all(|place| (15..55).contains(&places.iter().filter(|&&other| other == place).count())),
        "{places:?}"
    );
}

#[test]
fn a_piece_is_described_by_its_sides_and_main_colours_and_the_table_stands_out() {
    let landscape =
        RgbImage::from_fn(400, 300, |_, y| Rgb(if y < 150 { [150, 200, 245] } else { [60, 140, 50] })).into();
    let set = deal("jigsaw:4x3#a", (400, 300)).0.describe(Print::whole(&landscape));
    let colours = [0, 4, 8].map(|piece| &set.pieces[piece].colours[..]);
    assert_eq!(colours, [&[Colour::LightBlue][..], &[Colour::LightBlue, Colour::Green], &[Colour::Green]]);
    assert_eq!([set.pieces[3].sides[0], set.pieces[3].sides[1]], [Side::Straight; 2]);
    assert!(
        set.pieces[3].by_shape < set.pieces[1].by_shape && set.pieces[1].by_shape < set.pieces[5].by_shape
    );
    assert_eq!(set.table, TableColour::Blue);
    let night = RgbImage::from_pixel(400, 300, Rgb([20, 20, 25])).into();
    assert_eq!(deal("jigsaw:4x3#a", (400, 300)).0.describe(Print::whole(&night)).table, TableColour::Sand);
}

#[test]
fn the_time_lapse_takes_ten_seconds_follows_the_player_and_ends_on_the_picture() {
    let ((puzzle, dealt), picture) = (deal("jigsaw:3x2#a", (900, 600)), gradient((900, 600)));
    let moves = "1@-200,-200 6@200,100 4@-200,-100 5@100,100 3@200,0 2@100,0 1@0,0";
    let order = joining_order(&dealt, moves.split(' ')).unwrap();
    assert_eq!(order, [5, 0, 3, 4, 2, 1]);
    let file = std::io::Cursor::new(puzzle.time_lapse(Print::whole(&picture), &order).unwrap());
    let frames = image::codecs::gif::GifDecoder::new(file).unwrap().into_frames().collect_frames().unwrap();
    let playing: u32 = frames[..frames.len() - 1].iter().map(|frame| frame.delay().numer_denom_ms().0).sum();
    assert!((9500..=10_500).contains(&playing), "{playing}");
    let shows = |frame: &image::Frame, piece: usize| {
        let (x, y) = (120 + 240 * (piece as u32 % 3), 120 + 240 * (piece as u32 / 3));
        let wanted = [255 * x / 720, 255 * y / 480, 128];
        frame.buffer()[(x, y)]
            .0
            .into_iter()
            .zip(wanted)
            .all(|(level, wanted)| u32::from(level).abs_diff(wanted) < 24)
    };
    let arrivals = order.iter().map(|&piece| frames.iter().position(|frame| shows(frame, piece)).unwrap());
    assert!(Vec::from_iter(arrivals).is_sorted_by(|one, next| one + 10 < *next && next + 1 < frames.len()));
}
