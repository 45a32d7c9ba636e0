//! How rock, paper, scissors looks and is played.

mod arena;
#[cfg(test)]
mod tests;

use super::{
    GAME, Options, duel, robot,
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
    /// Online: the hand that waits for the friend's, and whether the friend's waits for this one.
    held: Option<Hand>,
    rival_is_ready: bool,
}

impl View for RpsView {
    type Rules = Bout;
    type Duel = duel::Showdown;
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
        let ending = match session.own_seat() {
            Some(_) => shell.online.verdict(|_| points(session.game())),
            None => session.game().outcome().map(|outcome| verdict(session.game(), outcome, shell)),
        };
        let chosen = match ending {
            None => self.choices(ui, &seating, shell).or(by_key),
            Some(ending) => {
                ending.put(ui, seating.foot, shell);
                if keys.contains(&Key::Enter) {
                    shell.start(&GAME);
                }
                None
            }
        };
        if let Some(hand) = chosen.filter(|_| self.counting.is_none() && self.held.is_none()) {
            (self.counting, self.beats) = (Some((hand, ui.time())), 0);
        }
        let count = self.count(ui, session, shell);
        arena::scores(ui, seating.head, session);
        arena::hands(ui, seating.board, session, count, self, &mut shell.stage);
    }

    fn options(ui: &mut Ui, (): &mut (), shell: &mut Shell) -> bool {
        let options = &mut shell.settings.rps;
        kit::heading(ui, tr!("opponent"));
        kit::choice(ui, &mut options.learner, [(false, tr!("rps-level-random")), (true, tr!("rps-level-learner"))]);
        length(ui, options);
        true
    }

    fn wish(ui: &mut Ui, shell: &mut Shell) -> duel::Wish {
        length(ui, &mut shell.settings.rps);
        duel::Wish { points_to_win: shell.settings.rps.points_to_win }
    }

    fn hear(&mut self, before: &Bout, now: &Session<Bout>, sight: &duel::Sight, shell: &mut Shell) {
        let is_on = !now.is_called_off();
        self.held = sight.held.or(self.held.filter(|_| now.actions() > 0)).filter(|_| is_on);
        self.rival_is_ready = sight.rival_is_ready && is_on;
        self.counting.take_if(|_| !is_on);
        if now.game().rounds() != before.rounds() {
            self.reveal(now.game(), shell);
        }
    }
}

fn length(ui: &mut Ui, options: &mut Options) {
    kit::heading(ui, tr!("rps-length"));
    kit::choice(
        ui,
        &mut options.points_to_win,
        [2, 3, 5, 10].map(|points| (Within::nearest(points), points.to_string())),
    );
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
        self.counting = None;
        session.act(Action::Show(hand)).ok()?;
        match session.own_seat() {
            Some(_) => self.held = Some(hand),
            None => self.reveal(session.game(), shell),
        }
        None
    }

    fn reveal(&mut self, bout: &Bout, shell: &mut Shell) {
        self.revealed = Some(shell.frame.ctx.time());
        if let Some(round) = bout.rounds().last() {
            shell.sounds.play([Sound::Right, Sound::Flip, Sound::Wrong][round.outcome() as usize]);
        }
    }

    fn choices(&self, ui: &Ui, seating: &Seating, shell: &mut Shell) -> Option<Hand> {
        let mut rect = seating.foot;
        let options = match rect.height() > 150.0 {
            true => Some(rect.cut_bottom(Button::HEIGHT)),
            // The menu has the options too, but no way to resign.
            false => shell.online.round().map(|_| rect.cut_right(kit::TOUCH)),
        };
        let stacked = rect.height() > 200.0;
        let mut chosen = None;
        for (index, hand) in Hand::ALL.into_iter().enumerate() {
            let place = if stacked {
                rect.cut_top((rect.height() + kit::GAP) / (3 - index) as f32 - kit::GAP)
            } else {
                rect.column(index, 3)
            };
            let name = tr!(format!("rps-{}", hand.id()));
            let (pressed, face) = Button::new(&name)
                .selected(self.counting.map(|(hand, _)| hand).or(self.held) == Some(hand))
                .put_blank(ui, place);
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
    if session.own_seat().is_some() || bout.to_act() != 1 || bout.outcome().is_some() {
        return;
    }
    let (hand, habit) = if bout.options.learner {
        let latest = shell.library.digest(&GAME).latest().rev().filter(|result| result.players == [session.player(0)]);
        let earlier =
            latest.filter_map(|result| result.score.details.get("rounds")?.as_str()).flat_map(Round::parse_all);
        robot::by_habit(&earlier.chain(bout.rounds().iter().copied()).collect::<Vec<_>>(), &mut rand::rng())
    } else {
        (robot::by_chance(&mut rand::rng()), None)
    };
    session.act(Action::Commit(hand, habit)).expect("it is the robot's turn");
}

fn points(bout: &Bout) -> String {
    let [own, its] = bout.points();
    format!("{own}–{its}")
}

fn verdict(bout: &Bout, outcome: Outcome, shell: &mut Shell) -> Verdict {
    let habit = bout.habit().map_or("none".into(), |habit| format!("{habit:?}").to_lowercase());
    let mut detail = if bout.options.learner { tr!(format!("rps-habit-{habit}")) } else { points(bout) };
    detail.extend(shell.streak_line());
    let (art, title) =
        if outcome == Outcome::Won { ("app/trophy", "you-won") } else { ("app/robot", "rps-robot-wins") };
    Verdict { game: &GAME, art: Art::named(art), title: tr!(title), detail }
}
