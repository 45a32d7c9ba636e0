//! How rock, paper, scissors looks and is played.

mod arena;
#[cfg(test)]
mod tests;

use super::{
    GAME, Options, robot,
    rules::{Action, Bout, Hand, Round},
};
use crate::{
    app::{
        Shell,
        art::Art,
        board::{self, Input, Seating, Wish},
        kit::{self, Button, Cut, Text, Verdict},
        sound::Sound,
        table::{self, View},
        theme::Themed,
    },
    play::{Name, Outcome, Rules, Session},
    settings::Within,
};
use bevy_egui::egui::{Key, Rect, Ui, vec2};

const COUNT_SECONDS: f32 = 0.9;

pub fn plugin(app: &mut bevy::app::App) {
    app.add_plugins(table::plugin::<RpsView>);
}

#[derive(Default)]
struct RpsView {
    /// The hand that the player has chosen, and when the count began.
    counting: Option<(Hand, f64)>,
    /// How many beats of the count have sounded.
    beats: usize,
    revealed: Option<f64>,
}

impl View for RpsView {
    type Rules = Bout;
    type Draft = ();

    fn deal(shell: &mut Shell) -> (Options, Vec<Name>) {
        (shell.settings.rps.clone(), vec![shell.settings.player.clone()])
    }

    fn new(_: &mut Session<Bout>, _: &mut Shell) -> Self {
        Self::default()
    }

    fn draw(&mut self, ui: &mut Ui, session: &mut Session<Bout>, shell: &mut Shell) {
        let seating =
            Seating::new(ui, Wish { board: vec2(720.0, 520.0), head: 50.0, foot: (Verdict::HEIGHT + 12.0, 190.0) });
        let keys: Vec<_> = board::inputs(ui, seating.board).into_iter().filter_map(Input::key).collect();
        commit(session, shell);
        let by_key =
            [Key::Num1, Key::Num2, Key::Num3].iter().position(|key| keys.contains(key)).map(|index| Hand::ALL[index]);
        let chosen = match session.game().outcome() {
            None => self.choices(ui, &seating, shell).or(by_key),
            Some(outcome) => {
                verdict(session.game(), outcome, shell).put(ui, seating.foot, shell);
                if keys.contains(&Key::Enter) {
                    shell.start(&GAME);
                }
                None
            }
        };
        if let Some(hand) = chosen.filter(|_| self.counting.is_none()) {
            (self.counting, self.beats) = (Some((hand, ui.time())), 0);
        }
        let count = self.count(ui, session, shell);
        arena::scores(ui, seating.head, session);
        arena::hands(ui, seating.board, session.game(), count, self.revealed, &mut shell.stage);
    }

    fn options(ui: &mut Ui, (): &mut (), shell: &mut Shell) -> bool {
        let options = &mut shell.settings.rps;
        kit::heading(ui, tr!("opponent"));
        kit::choice(ui, &mut options.learner, [(false, tr!("rps-level-random")), (true, tr!("rps-level-learner"))]);
        kit::heading(ui, tr!("rps-length"));
        kit::choice(
            ui,
            &mut options.points_to_win,
            [2, 3, 5, 10].map(|points| (Within::nearest(points), points.to_string())),
        );
        true
    }
}

impl RpsView {
    /// Runs the count, shows the hands at its end, and until then says how far it has come.
    fn count(&mut self, ui: &Ui, session: &mut Session<Bout>, shell: &mut Shell) -> Option<f32> {
        let (hand, since) = self.counting?;
        let along = ui.progress(since, COUNT_SECONDS);
        if along < 1.0 {
            let beats = (along * 3.0) as usize + 1;
            if std::mem::replace(&mut self.beats, beats) < beats {
                shell.sounds.play(Sound::Tap);
            }
            return Some(along);
        }
        (self.counting, self.revealed) = (None, Some(ui.time()));
        session.act(Action::Show(hand)).ok()?;
        shell.sounds.play(match session.game().rounds().last()?.outcome() {
            Outcome::Won => Sound::Right,
            Outcome::Drawn => Sound::Flip,
            Outcome::Lost => Sound::Wrong,
        });
        None
    }

    fn choices(&self, ui: &Ui, seating: &Seating, shell: &mut Shell) -> Option<Hand> {
        let mut rect = seating.foot;
        let options = (rect.height() > 150.0).then(|| rect.cut_bottom(Button::HEIGHT));
        let stacked = rect.height() > 200.0;
        let mut chosen = None;
        for (index, hand) in Hand::ALL.into_iter().enumerate() {
            let place = if stacked {
                rect.cut_top((rect.height() + kit::GAP) / (3 - index) as f32 - kit::GAP)
            } else {
                rect.column(index, 3)
            };
            let name = tr!(format!("rps-{}", hand.id()));
            let (pressed, face) =
                Button::new(&name).selected(self.counting.is_some_and(|(held, _)| held == hand)).put_blank(ui, place);
            let mut inside = face.shrink(6.0);
            let (picture, label): (Rect, _) = match stacked {
                true => (inside.cut_left(inside.width() * 0.4), Text::new(name).size(22.0)),
                false => (inside.cut_top(inside.height() - 30.0), Text::new(name).centred()),
            };
            arena::art(hand).paint(ui, picture);
            label.bold().put(ui, inside);
            chosen = pressed.then_some(hand).or(chosen);
        }
        if let Some(rect) = options {
            kit::options_button(ui, rect, &GAME, shell);
        }
        chosen
    }
}

/// The robot chooses as soon as a round begins, from this player's earlier matches and this one's rounds so far.
fn commit(session: &mut Session<Bout>, shell: &mut Shell) {
    let bout = session.game();
    if bout.to_act() != 1 || bout.outcome().is_some() {
        return;
    }
    let (hand, habit) = if bout.options.learner {
        let results = shell.library.results(GAME.id);
        let latest =
            results[results.len().saturating_sub(200)..].iter().filter(|result| result.players == [session.player(0)]);
        let earlier =
            latest.filter_map(|result| result.score.details.get("rounds")?.as_str()).flat_map(Round::parse_all);
        robot::by_habit(&earlier.chain(bout.rounds().iter().copied()).collect::<Vec<_>>(), &mut rand::rng())
    } else {
        (robot::by_chance(&mut rand::rng()), None)
    };
    session.act(Action::Commit(hand, habit)).expect("it is the robot's turn");
}

fn verdict(bout: &Bout, outcome: Outcome, shell: &mut Shell) -> Verdict {
    let habit = bout.habit().map_or("none".into(), |habit| format!("{habit:?}").to_lowercase());
    let [own, its] = bout.points();
    let mut detail = if bout.options.learner { tr!(format!("rps-habit-{habit}")) } else { format!("{own}–{its}") };
    detail.extend(shell.streak_line());
    let (art, title) =
        if outcome == Outcome::Won { ("app/trophy", "you-won") } else { ("rps/robot", "rps-robot-wins") };
    Verdict { game: &GAME, art: Art::named(art), title: tr!(title), detail }
}
