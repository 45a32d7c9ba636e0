//! What stands around the minefield: counter, face, clock, tools, and the ending.

use crate::{
    app::{
        Shell,
        art::Art,
        board::Seating,
        kit::{self, Button, Cut, Text, Verdict, icon},
        nav::{Dialog, Go},
        theme::Themed,
    },
    games::mines::{GAME, rules::Mines},
    i18n,
    play::{Outcome, Rules, Session},
};
use bevy_egui::egui::{Rect, Ui, vec2};

pub const HEAD: f32 = 50.0;

pub fn head(ui: &Ui, seating: &Seating, session: &Session<Mines>, tense: bool, shell: &mut Shell) {
    let (game, mut rect) = (session.game(), seating.head);
    let width = ((rect.width() - HEAD) / 2.0 - kit::GAP).min(130.0);
    let (counter, clock) = (rect.cut_left(width), rect.cut_right(width));
    for (rect, icon, figure) in
        [(counter, icon::FLAG, game.mines_left().to_string()), (clock, icon::TIMER, i18n::clock(session.elapsed()))]
    {
        let mut inside = rect.shrink2(vec2(0.0, 3.0));
        ui.painter().rect_filled(inside, 12, ui.colours().raised);
        inside = inside.shrink2(vec2(if width < 100.0 { 5.0 } else { 10.0 }, 0.0));
        kit::paint_icon(ui, icon, inside.cut_left(20.0).center(), 20.0, ui.colours().accent);
        Text::new(figure).size(22.0).bold().put(ui, inside);
    }
    if session.is_running() {
        ui.request_repaint_after(std::time::Duration::from_millis(1000 - session.elapsed() % 1000));
    }

    let face = Rect::from_center_size(rect.center(), vec2(HEAD, HEAD));
    let response = kit::control(ui, face, &tr!("new-game"), "", true).on_hover_text(tr!("mines-new-game-key"));
    let mood = match game.outcome() {
        Some(Outcome::Won) => "mines/face-won",
        Some(_) => "mines/face-lost",
        None if tense => "mines/face-tense",
        None => "mines/face-calm",
    };
    Art::named(mood).paint(ui, face.shrink(if response.is_pointer_button_down_on() { 3.0 } else { 0.0 }));
    if response.clicked() {
        shell.nav.go(Go::New(&GAME));
    }
}

pub fn foot(ui: &Ui, seating: &Seating, session: &mut Session<Mines>, flagging: &mut bool, shell: &mut Shell) {
    let (game, mut rect) = (session.game(), seating.foot);
    if let Some(outcome) = game.outcome() {
        return verdict(session, outcome, shell).put(ui, rect, shell);
    }
    let level = tr!(format!("mines-level-{}", game.size().level().id()));
    let (lower, upper) = (rect.cut_bottom(Button::HEIGHT), rect.cut_bottom(Button::HEIGHT));
    if rect.height() > 100.0 {
        about(ui, rect, &level, game, shell);
    }
    let [dig, flag] = upper.columns();
    for (rect, label, icon, flags) in [(dig, "mines-dig", icon::SHOVEL, false), (flag, "mines-flag", icon::FLAG, true)]
    {
        if Button::new(tr!(label)).icon(icon).selected(*flagging == flags).put(ui, rect) {
            *flagging = flags;
        }
    }
    let [options, pause] = lower.columns();
    if Button::new(tr!("options")).icon(icon::SLIDERS_HORIZONTAL).put(ui, options) {
        shell.nav.dialog = Some(Dialog::Options(&GAME));
    }
    let (label, icon) = if session.paused { ("resume", icon::PLAY) } else { ("pause", icon::PAUSE) };
    session.paused ^= Button::new(tr!(label)).icon(icon).enabled(game.is_underway()).put(ui, pause);
}

/// The level, and the time to beat.
fn about(ui: &Ui, within: Rect, level: &str, game: &Mines, shell: &mut Shell) {
    let (grid, mut rect) = (game.grid(), Rect::from_center_size(within.center(), vec2(within.width(), 96.0)));
    Text::new(level).size(24.0).bold().centred().put(ui, rect.cut_top(30.0));
    let size = tr!("mines-size", width = grid.width, height = grid.height, mines = game.size().mines());
    Text::new(size).soft().centred().put(ui, rect.cut_top(22.0));
    let level = game.size().level();
    let results = shell.library.results(GAME.id).iter().filter(|result| result.score.level == level.id());
    let best = results.filter(|result| result.score.outcomes == [Outcome::Won]).map(|result| result.millis).min();
    if let Some(best) = best.filter(|_| level.size().is_some()) {
        Text::new(tr!("best-time", time = i18n::exact_time(best))).soft().centred().put(ui, rect.cut_top(22.0));
    }
}

fn verdict(session: &Session<Mines>, outcome: Outcome, shell: &Shell) -> Verdict {
    let mut detail = tr!("mines-figures", time = i18n::exact_time(session.elapsed()), moves = session.game().moves());
    if let Some(place) = shell.nav.latest.as_ref().and_then(|latest| latest.place) {
        detail += &format!("\n{}", tr!("place", place = place));
    }
    let (art, title) = if outcome == Outcome::Won { ("app/trophy", "you-won") } else { ("mines/mine", "mines-lost") };
    Verdict { game: &GAME, art: Art::named(art), title: tr!(title), detail }
}

/// Stands in for the field during a pause.
pub fn curtain(ui: &Ui, rect: Rect, session: &mut Session<Mines>) {
    ui.painter().rect_filled(rect, 16, ui.colours().wash);
    let mut middle = Rect::from_center_size(rect.center(), vec2(rect.width().min(200.0), 100.0));
    Text::new(tr!("paused")).size(28.0).bold().centred().put(ui, middle.cut_top(40.0));
    session.paused &= !Button::new(tr!("continue")).icon(icon::PLAY).primary().put(ui, middle.cut_top(Button::HEIGHT));
}
