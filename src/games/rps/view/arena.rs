//! The two hands, and the score.

use super::RpsView;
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

/// The friend, in an online game.
fn rival(session: &Session<Bout>) -> Option<String> {
    session.own_seat().map(|seat| session.player(1 - seat).to_string())
}

pub fn scores(ui: &Ui, rect: Rect, session: &Session<Bout>) {
    let (bout, colours) = (session.game(), ui.colours());
    let names = [
        session.player(session.own_seat().unwrap_or(0)).to_string(),
        rival(session).unwrap_or_else(|| tr!("rps-robot")),
    ];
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
pub fn hands(ui: &Ui, mut rect: Rect, session: &Session<Bout>, count: Option<f32>, view: &RpsView, stage: &mut Stage) {
    let (bout, rival, revealed) = (session.game(), rival(session), view.revealed);
    let (colours, last) = (ui.colours(), bout.rounds().last().filter(|_| count.is_none() && view.held.is_none()));
    let its_point = if rival.is_some() { "rps-friends-point" } else { "rps-its-point" };
    let (title, line) = match (count, last.map(|round| (round, round.outcome()))) {
        (Some(along), _) => (tr!(format!("rps-{}", Hand::ALL[(along * 3.0) as usize].id())) + "…", String::new()),
        _ if view.held.is_some() => {
            (tr!("rps-held"), tr!("online-waiting-for", name = rival.as_deref().unwrap_or_default()))
        }
        (_, None) if session.is_called_off() => (String::new(), String::new()),
        (_, None) => (tr!("rps-choose"), tr!("rps-first-to", count = bout.options.points_to_win.get())),
        (_, Some((_, Outcome::Drawn))) => (tr!("rps-tie"), String::new()),
        (_, Some((round, Outcome::Won))) => (tr!("rps-your-point"), tr!(format!("rps-beats-{}", round.player.id()))),
        (_, Some((round, Outcome::Lost))) => (tr!(its_point), tr!(format!("rps-beats-{}", round.robot.id()))),
    };
    let (upper, lower) = rect.cut_bottom((rect.height() * 0.24).clamp(50.0, 90.0)).split_top_bottom_at_fraction(0.58);
    Text::new(title).size((upper.height() * 0.7).floor()).bold().centred().put(ui, upper);
    Text::new(line).size(17.0).soft().centred().elide().put(ui, lower);

    let pop =
        revealed.filter(|_| last.is_some()).map_or(1.0, |since| 0.8 + 0.2 * easing::back_out(ui.progress(since, 0.22)));
    let sides = [
        ("player", last.map(|round| round.player).or(view.held), Outcome::Won),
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
        let badge = Rect::from_min_max(disc.lerp_inside(vec2(0.7, 0.7)), disc.max);
        if side == "robot" && rival.is_none() {
            stage.put(3, Art::named("app/robot"), badge);
        } else if side == "robot" && view.rival_is_ready {
            ui.painter().circle_filled(badge.center(), badge.width() * 0.4, colours.accent);
            kit::paint_icon(ui, kit::icon::CHECK, badge.center(), (badge.width() * 0.45).floor(), colours.on_accent);
            probe::note(ui, Kind::Cell, badge, || ("ready".into(), String::new()));
        }
        probe::note(ui, Kind::Cell, disc, || (side.into(), hand.map_or("", Hand::id).into()));
    }
}
