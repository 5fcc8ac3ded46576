use super::*;
use crate::draw::{Corner, Member, Round, Style, icons, vec2};
use crate::level::Backdrop;

const SCREEN: Vec2 = vec2(200.0, 150.0);

/// For each pixel, the texture place and colour of all that covers it, from the topmost ground upwards.
type Screen = Vec<Vec<[f32; 6]>>;

fn blank() -> Screen {
    let ink = flat(Rect::sized(SCREEN), Vec2::ZERO, Colour::INK);
    let mut screen = vec![Vec::new(); SCREEN.element_product() as usize];
    paint(&mut screen, &[ink], Layer::Ground);
    screen
}

fn paint(screen: &mut Screen, quads: &[Quad], layer: Layer) {
    let values = |corner: Corner| {
        let [r, g, b, a] = corner.colour.map(|level| f32::from(level) / 256.0);
        let texel = if layer == Layer::Ground { Vec2::ZERO } else { corner.uv * 512.0 };
        [texel.x, texel.y, r, g, b, a]
    };
    for quad in quads {
        let edges = Edges::around(quad);
        for y in edges.top as usize..(edges.bottom.ceil().min(SCREEN.y)) as usize {
            for x in edges.left as usize..(edges.right.ceil().min(SCREEN.x)) as usize {
                // A little off the centre, so that it is on no edge.
                let point = vec2(x as f32 + 0.5137, y as f32 + 0.5291).as_dvec2();
                for corners in [[quad[0], quad[1], quad[2]], [quad[0], quad[2], quad[3]]] {
                    let [a, b, c] = corners.map(|corner| corner.position.as_dvec2() - point);
                    let areas = [b.perp_dot(c), c.perp_dot(a), a.perp_dot(b)];
                    let shares = areas.map(|area| (area / areas.iter().sum::<f64>()) as f32);
                    if shares.iter().all(|share| (0.0..=1.0).contains(share)) {
                        let pixel = &mut screen[y * SCREEN.x as usize + x];
                        pixel.retain(|_| layer == Layer::Sprites);
                        let mixed = |at: usize| (0..3).map(|one| values(corners[one])[at] * shares[one]).sum();
                        pixel.push(std::array::from_fn(mixed));
                    }
                }
            }
        }
    }
}

fn show(screen: &mut Screen, canvas: &Canvas) {
    paint(screen, &canvas.ground, Layer::Ground);
    let mut done = 0;
    for (above, inlay) in &canvas.inlays {
        let Inlay::Swarm(swarm) = inlay else { panic!("only swarms are retouched") };
        paint(screen, &canvas.sprites[replace(&mut done, *above)..*above], Layer::Sprites);
        let mut quads = Vec::new();
        for Dot { centre, width, colour: [r, g, b, a] } in canvas.dots[swarm.dots.clone()].iter().copied() {
            let quad = flat(Rect::around(centre.into(), Vec2::splat(width)), swarm.uv.min(), Colour { r, g, b, a });
            add_within(&quad, Edges::of(swarm.clip), &mut quads);
        }
        paint(screen, &quads, Layer::Sprites);
    }
    paint(screen, &canvas.sprites[done..], Layer::Sprites);
}

/// Small things move, come, go and change places over large ones that stay.
fn scene(canvas: &mut Canvas, frame: u8, dots: u16) {
    let time = f32::from(frame);
    canvas.frame(SCREEN, 1.0, |canvas| {
        canvas.backdrop(Backdrop::Circuit, Rect::new(10.0, 20.0, 180.0, 120.0), 6.0, 0.0);
        canvas.icon_turned(icons::STAR, vec2(100.0, 80.0), 90.0, 0.07, Colour::DIM);
        let rib = |x, y, width| (vec2(x, y), width, Colour::STEEL.alpha(x / 200.0));
        canvas.ribbon(&[rib(20.3, 30.0, 4.0), rib(90.0, 70.7, 25.0), rib(170.1, 50.0, 12.0)]);
        let member = |number: u16| {
            let place = vec2(60.0 + 5.1 * f32::from(number % 20), 60.0 + 4.3 * f32::from(number / 20));
            let strays = [3, 47].contains(&number) && frame % 10 < 6;
            Member { centre: place + if strays { 0.7 * time } else { 0.0 }, size: 1.0, shade: number as u8 }
        };
        let shades = std::array::from_fn(|shade| Colour::hex(shade as u32));
        canvas.swarm(Round::Ball, 3.0, &shades, (0..dots).map(member));
        canvas.text(&format!("Score {}", frame / 3), vec2(4.0, 10.0), Style::bold(14.0));
        canvas.ball(vec2(3.0 + 6.7 * time, 5.0 + 4.9 * time), 5.0, Colour::TEXT);
        if frame % 5 < 2 {
            canvas.ground(Rect::new(190.0, 140.0, 10.0, 10.0), Colour::PANEL);
        }
        for turn in [frame / 4, frame / 4 + 1] {
            canvas.rect(Rect::new(32.0, 112.0, 16.0, 16.0), [Colour::LINE, Colour::WHITE][usize::from(turn % 2)]);
        }
    });
}

#[test]
fn a_screen_retouched_frame_after_frame_shows_the_whole_picture() {
    assert_retouching_shows_all(0);
    assert_retouching_shows_all(240);
}

fn assert_retouching_shows_all(dots: u16) {
    let (mut canvas, mut retouch, mut screen) = (Canvas::default(), Retouch::default(), blank());
    for frame in 0..30 {
        scene(&mut canvas, frame, dots);
        assert_eq!(canvas.dots.len(), usize::from(dots));
        let (mut whole, quads) = (blank(), canvas.sprites.len());
        show(&mut whole, &canvas);
        assert_eq!(retouch.trim(&mut canvas).is_some(), frame > 0);
        assert!(frame == 0 || canvas.sprites.len() < quads);
        show(&mut screen, &canvas);
        for (at, (seen, wanted)) in screen.iter().zip(&whole).enumerate() {
            let is_near = |(a, b): (&f32, &f32)| (a - b).abs() < 0.05;
            let same = seen.len() == wanted.len() && seen.as_flattened().iter().zip(wanted.as_flattened()).all(is_near);
            assert!(same, "frame {frame}, pixel {at}: {seen:?}, not {wanted:?}");
        }
    }
}

#[test]
fn the_same_picture_needs_nothing_until_the_screen_has_lost_it_or_changed_size() {
    let (mut canvas, mut retouch) = (Canvas::default(), Retouch::default());
    let mut left_of = |retouch: &mut Retouch, size| {
        canvas.frame(size, 1.0, |canvas| canvas.disc(vec2(50.0, 50.0), 9.0, Colour::TEXT));
        retouch.trim(&mut canvas).map(|_| canvas.ground.len() + canvas.sprites.len())
    };
    for size in [SCREEN, SCREEN + 1.0, vec2(1024.0, 1024.0), vec2(7680.0, 4320.0), vec2(3.0, 5000.0)] {
        assert_eq!([(); 2].map(|()| left_of(&mut retouch, size)), [None, Some(0)]);
        retouch.forget();
        assert_eq!(left_of(&mut retouch, size), None);
    }
}
