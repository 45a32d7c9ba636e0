//! Draws the score, the two hands, and the words under them.

use super::{
    RpsView,
    hands::{self, Reveal, ShownHand, Side},
    rounds,
};
use crate::{
    app::{
        art::Art,
        board::{self, BoardLayout, LayoutRequest},
        frame::Frame,
        game::{ActiveGame, PanelArea, Role},
        kit::{self, Cut, Text, Verdict},
        semantics::{self, Kind},
        sprites::{ArtSprite, SpritePool},
        theme::Themed,
    },
    games::rps::{
        ladder::Robot,
        rules::{Bout, Hand, Round},
    },
    play::{Outcome, Session},
};
use bevy::prelude::{Query, Res, ResMut};
use bevy_egui::egui::{Rect, Ui, Vec2, vec2};

fn layout(ui: &Ui) -> BoardLayout {
    let board = if kit::is_narrow(ui) { vec2(720.0, 760.0) } else { vec2(720.0, 600.0) };
    BoardLayout::new(
        ui,
        LayoutRequest {
            board,
            head: BoardLayout::head_for_two(ui, 50.0),
            foot: (Verdict::HEIGHT + 12.0, 190.0),
            panel: LayoutRequest::NARROW_PANEL,
        },
    )
}

pub fn draw(
    active: Res<ActiveGame<Bout>>,
    role: Res<Role>,
    view: Res<RpsView>,
    frame: Res<Frame>,
    mut hands: Query<(&ShownHand, Option<&Reveal>, &mut ArtSprite)>,
    mut sprites: ResMut<SpritePool>,
    mut panel: ResMut<PanelArea>,
) {
    let ui = &frame.screen_ui("rps");
    let layout = layout(ui);
    layout.show(ui);
    board::hold_keys(ui, layout.board, tr!("rps-table"));
    panel.0 = layout.foot;
    let names = names(&active, *role);
    let mut rect = layout.board;
    rounds::show(ui, rect.cut_top((rect.height() * 0.16).clamp(36.0, 80.0)), active.game().rounds());
    let (upper, lower) = rect.cut_bottom((rect.height() * 0.24).clamp(50.0, 90.0)).split_top_bottom_at_fraction(0.58);
    let (title, line) = caption(&active, *role, &view, &names[1]);
    scores(ui, layout.two_heads(ui), active.game(), names);
    if view.held.is_some() {
        semantics::live(ui, &line);
    }
    Text::new(title).size((upper.height() * 0.7).floor()).bold().centred().put(ui, upper);
    Text::new(line).size(17.0).soft().centred().elide().put(ui, lower);

    let (colours, outcome) = (ui.colours(), hands::shown_round(active.game(), &view).map(|round| round.outcome()));
    for (hand, reveal, mut sprite) in &mut hands {
        let (name, column, wins_with) = match hand.side {
            Side::Player => ("player", 0, Outcome::Won),
            Side::Opponent => ("robot", 1, Outcome::Lost),
        };
        let half = rect.column(column, 2);
        let disc = Rect::from_center_size(half.center(), Vec2::splat(half.size().min_elem() * 0.96));
        sprites.put(0, Art::DISC, disc).tint(colours.wash);
        if outcome == Some(wins_with) {
            sprites.put(1, Art::Outline { round: 50, width: 3 }, disc).tint(colours.accent);
        }
        *sprite = hand.sprite(ui, disc, reveal, view.count.as_ref().map(|count| count.progress));
        let badge = Rect::from_min_max(disc.lerp_inside(vec2(0.7, 0.7)), disc.max);
        if hand.side == Side::Opponent && !has_two_people(&active) {
            sprites.put(3, face(active.game()), badge);
        } else if hand.side == Side::Opponent && view.rival_is_ready {
            ui.painter().circle_filled(badge.center(), badge.width() * 0.4, colours.accent);
            kit::paint_icon(ui, kit::icon::CHECK, badge.center(), (badge.width() * 0.45).floor(), colours.on_accent);
            semantics::note(ui, Kind::Cell, badge, || ("ready".into(), String::new()));
        }
        semantics::note(ui, Kind::Cell, disc, || (name.into(), hand.shape.map_or("", Hand::id).into()));
    }
}

/// The robot's picture.
pub fn face(bout: &Bout) -> Art {
    Art::named(&Robot::of(&bout.options).map_or("app/robot".into(), Robot::art))
}

/// Whether the game is, or was, played online.
fn has_two_people(session: &Session<Bout>) -> bool {
    session.players().len() > 1
}

/// The player's and the opponent's.
fn names(session: &Session<Bout>, role: Role) -> [String; 2] {
    match role {
        Role::Online(seat) => [seat, 1 - seat].map(|seat| session.player(seat).to_string()),
        _ if has_two_people(session) => [0, 1].map(|seat| session.player(seat).to_string()),
        _ => [session.player(0).to_string(), Robot::of(session.setup()).map_or_else(|| tr!("rps-robot"), Robot::name)],
    }
}

fn scores(ui: &Ui, places: [Rect; 2], bout: &Bout, names: [String; 2]) {
    let colours = ui.colours();
    for ((name, points), rect) in names.into_iter().zip(bout.points()).zip(places) {
        semantics::label(ui, rect, format!("{name}: {points}"));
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

/// A title, and a smaller line under it.
fn caption(session: &Session<Bout>, role: Role, view: &RpsView, opponent: &str) -> (String, String) {
    let bout = session.game();
    if let Some(count) = &view.count {
        return (hands::name(Hand::ALL[count.beat()]) + "…", String::new());
    } else if view.held.is_some() {
        return (tr!("rps-held"), tr!("online-waiting-for", name = opponent));
    }
    let first_to = tr!("rps-first-to", count = bout.options.points_to_win.get());
    match bout.rounds().last() {
        None if session.is_ended_by_server() => (String::new(), String::new()),
        None if role == Role::Spectator => (String::new(), first_to),
        None => (tr!("rps-choose"), first_to),
        Some(&round) => whose_point(round, session),
    }
}

/// Whose point a round is, and why.
fn whose_point(round: Round, session: &Session<Bout>) -> (String, String) {
    let its_point = if has_two_people(session) { "rps-friends-point" } else { "rps-its-point" };
    match round.outcome() {
        Outcome::Drawn => (tr!("rps-tie"), String::new()),
        Outcome::Won => (tr!("rps-your-point"), tr!(format!("rps-beats-{}", round.player.id()))),
        Outcome::Lost => (tr!(its_point), tr!(format!("rps-beats-{}", round.robot.id()))),
    }
}

/// For a screen reader: the opponent's hand, whose point it is, and the score.
pub fn describe_round(round: Round, [own, its]: [usize; 2], session: &Session<Bout>, role: Role) -> String {
    let ([player, opponent], hand) = (names(session, role), hands::name(round.robot));
    format!("{opponent}: {hand}. {} {player} {own}, {opponent} {its}", whose_point(round, session).0)
}
