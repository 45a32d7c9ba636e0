//! The two hands, and the score.

use crate::{
    app::{
        art::Art,
        kit::{self, Cut, Text},
        probe::{self, Kind},
        stage::Stage,
        theme::Themed,
    },
    games::rps::rules::{Bout, Hand},
    play::{Outcome, Session},
};
use bevy_egui::egui::{Color32, Rect, Ui, Vec2, emath::easing, vec2};
use std::f32::consts::PI;

pub fn art(hand: Hand) -> Art {
    Art::named(&format!("rps/{}", hand.id()))
}

pub fn scores(ui: &Ui, rect: Rect, session: &Session<Bout>) {
    let (bout, colours) = (session.game(), ui.colours());
    let names = [session.player(0).to_string(), tr!("rps-robot")];
    for ((name, points), rect) in names.into_iter().zip(bout.points()).zip(rect.columns::<2>()) {
        ui.painter().rect_filled(rect, 12, colours.raised);
        let mut inside = rect.shrink2(vec2(8.0, 4.0));
        if inside.width() > 110.0 {
            Text::new(points).size(26.0).bold().centred().put(ui, inside.cut_right(30.0));
        }
        let (top, bottom) = inside.split_top_bottom_at_fraction(0.55);
        Text::new(name).size(15.0).bold().centred().elide().put(ui, top);
        kit::pips(ui, bottom, points, bout.options.points_to_win.get() as usize, colours.accent);
    }
}

/// `count` is how far the count has come, while it runs.
pub fn hands(ui: &Ui, mut rect: Rect, bout: &Bout, count: Option<f32>, revealed: Option<f64>, stage: &mut Stage) {
    let (colours, last) = (ui.colours(), bout.rounds().last().filter(|_| count.is_none()));
    let (title, line) = match (count, last.map(|round| (round, round.outcome()))) {
        (Some(along), _) => (tr!(format!("rps-{}", Hand::ALL[(along * 3.0) as usize].id())) + "…", String::new()),
        (_, None) => (tr!("rps-choose"), tr!("rps-first-to", count = bout.options.points_to_win.get())),
        (_, Some((_, Outcome::Drawn))) => (tr!("rps-tie"), String::new()),
        (_, Some((round, Outcome::Won))) => (tr!("rps-your-point"), tr!(format!("rps-beats-{}", round.player.id()))),
        (_, Some((round, Outcome::Lost))) => (tr!("rps-its-point"), tr!(format!("rps-beats-{}", round.robot.id()))),
    };
    let (upper, lower) = rect.cut_bottom((rect.height() * 0.24).clamp(50.0, 90.0)).split_top_bottom_at_fraction(0.58);
    Text::new(title).size((upper.height() * 0.7).floor()).bold().centred().put(ui, upper);
    Text::new(line).size(17.0).soft().centred().put(ui, lower);

    let pop =
        revealed.filter(|_| last.is_some()).map_or(1.0, |since| 0.8 + 0.2 * easing::back_out(ui.progress(since, 0.22)));
    let sides = [
        ("player", last.map(|round| round.player), Outcome::Won),
        ("robot", last.map(|round| round.robot), Outcome::Lost),
    ];
    for ((side, hand, winning), half) in sides.into_iter().zip(rect.columns::<2>()) {
        let disc = Rect::from_center_size(half.center(), Vec2::splat(half.size().min_elem() * 0.96));
        stage.put(0, Art::DISC, disc).tint(colours.wash);
        if last.is_some_and(|round| round.outcome() == winning) {
            stage.put(1, Art::Outline { round: 50, width: 3 }, disc).tint(colours.accent);
        }
        let lift = count.map_or(0.0, |along| (along * 3.0 * PI).sin().abs() * disc.height() * 0.12);
        let (place, mirror) =
            (disc.scale_from_center(0.74).translate(vec2(0.0, -lift)), if side == "robot" { 1.0 } else { -1.0 });
        stage.put(2, art(hand.unwrap_or(Hand::Rock)), place).tint(Color32::WHITE).scale(pop).stretch(vec2(mirror, 1.0));
        if side == "robot" {
            stage.put(3, Art::named("rps/robot"), Rect::from_min_max(disc.lerp_inside(vec2(0.7, 0.7)), disc.max));
        }
        probe::note(ui, Kind::Cell, disc, || (side.into(), hand.map_or("", Hand::id).into()));
    }
}
