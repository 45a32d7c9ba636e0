//! How Minesweeper looks and is played.

mod coach;
mod field;
mod hand;
mod marks;
mod options;
mod panel;
mod race;
mod replay;
#[cfg(test)]
mod tests;
mod tutor;

use super::{
    GAME,
    duel::{Race, Sight, Wish},
    grid::Cell,
    jobs::Deal,
    rules::{Action, Face, Mines},
    setup::Setup,
};
use crate::{
    app::{
        Shell,
        board::{self, Input},
        errand::Errand,
        kit::{self, Button, Text},
        lens::Lens,
        nav::Dialog,
        platform,
        sound::Sound,
        table::{self, View},
    },
    play::{Day, Job, Name, Outcome, Session},
};
use bevy_egui::egui::{Key, Ui};
use coach::Coach;
use field::{Field, Ripple};
use hand::{Gesture, Hand};
use tutor::Tutor;

pub fn plugin(app: &mut bevy::app::App) {
    app.add_plugins((table::plugin::<MinesView>, replay::plugin));
}

#[derive(Default)]
pub struct MinesView {
    hand: Hand,
    lens: Lens,
    /// Whether the lens has been used.
    zoomed: bool,
    ripple: Ripple,
    /// The keyboard's cell, once a key has been used.
    cursor: Option<Cell>,
    /// A plain press flags instead of digging.
    flagging: bool,
    /// The first click, until its mines have been dealt.
    first: Option<Cell>,
    dealer: Errand<Deal>,
    tutor: Tutor,
    coach: Option<Coach>,
    /// In a race, how many cells the other has opened.
    rival_opened: usize,
}

impl View for MinesView {
    type Rules = Mines;
    type Duel = Race;
    type Draft = options::Draft;

    fn deal(shell: &mut Shell) -> (Setup, Vec<Name>) {
        let options = &shell.settings.mines;
        (Setup { no_guess: options.no_guess, ..options.size().into() }, vec![shell.settings.player.clone()])
    }

    fn daily(day: Day, _: &Shell) -> Option<Setup> {
        Setup::daily(day)
    }

    fn new(session: &mut Session<Mines>, _: &mut Shell) -> Self {
        platform::prepare_jobs();
        Self { ripple: Ripple::new(session.game()), ..Self::default() }
    }

    fn draw(&mut self, ui: &mut Ui, session: &mut Session<Mines>, shell: &mut Shell) {
        let grid = session.game().grid();
        let seating = Field::seat(ui, grid, &mut self.lens);
        self.feel(ui, session, shell);
        self.start(ui, session, shell);
        if let Some(cell) = self.tutor.listen(session.game(), shell) {
            self.lens.reveal(Field::new(ui, &self.lens, grid).place(cell));
        }
        // Cells too fine for a finger are zoomed into once, and never under one.
        self.zoomed |= self.lens.is_close() || session.game().outcome().is_some();
        if !self.zoomed && shell.frame.touch && self.lens.is_fine() && !ui.input(|input| input.any_touches()) {
            self.zoom_in(ui, session.game());
        }

        let field = Field::new(ui, &self.lens, grid);
        let mut sunk = if self.flagging { Vec::new() } else { self.hand.sunk(ui, &field, session.game()) };
        sunk.extend(self.first);
        // A cell stays down until the server has said what is under it.
        let awaited = session.played().iter().filter(|_| session.own_seat().is_some());
        sunk.extend(awaited.filter_map(|(.., action)| if let Action::Open(cell) = action { Some(cell) } else { None }));
        panel::head(ui, &seating, session, !sunk.is_empty(), shell);
        self.foot(ui, seating.foot, session, shell);
        if session.paused {
            session.paused = !kit::curtain(ui, field.rect());
            return;
        } else if let Some(coach) = self.coach.as_mut().filter(|coach| coach.is_open) {
            let (marks, before) = (coach.teach().1, coach.before.game());
            field.draw(ui, before, &Ripple::new(before), &[], None, &mut shell.stage);
            marks::paint(ui, &field, before, marks);
        } else {
            field.draw(ui, session.game(), &self.ripple, &sunk, self.cursor, &mut shell.stage);
            self.tutor.paint(ui, &field, session.game(), shell);
        }
        self.lens.paint_bars(ui);
    }

    fn options(ui: &mut Ui, draft: &mut options::Draft, shell: &mut Shell) -> bool {
        options::show(ui, draft, &mut shell.settings.mines)
    }

    fn wish(ui: &mut Ui, shell: &mut Shell) -> Wish {
        Wish { level: options::race(ui, &mut shell.settings.mines) }
    }

    fn hear(&mut self, _: &Mines, now: &Session<Mines>, sight: &Sight, shell: &mut Shell) {
        self.rival_opened = sight.rival_opened;
        if now.is_called_off() {
            self.lens.zoom_out();
        }
        self.show_change(now.game(), None, shell.frame.ctx.time(), shell);
    }
}

impl MinesView {
    fn zoom_in(&mut self, ui: &Ui, game: &Mines) {
        self.lens.zoom_in(Field::new(ui, &self.lens, game.grid()).place(game.focus()));
        self.zoomed = true;
    }

    fn feel(&mut self, ui: &Ui, session: &mut Session<Mines>, shell: &mut Shell) {
        let grid = session.game().grid();
        for input in board::inputs(ui, self.lens.view()) {
            let input = if self.lens.feel(input) { Input::Cancel } else { input };
            let field = Field::new(ui, &self.lens, grid);
            let gesture = match input.key() {
                Some(key) => self.key(key, &field, ui.time(), session, shell),
                None if session.paused => self.hand.feel(Input::Cancel, &field, ui.time()),
                None => self.hand.feel(input, &field, ui.time()),
            };
            if matches!(input, Input::Down { .. }) {
                self.cursor = None;
            }
            if let Some(gesture) = gesture {
                self.obey(gesture, ui.time(), session, shell);
            }
        }
        self.lens.rest(ui);
        if let Some(gesture) = self.hand.long_press(ui, &Field::new(ui, &self.lens, grid), session.game()) {
            self.obey(gesture, ui.time(), session, shell);
        }
    }

    fn key(
        &mut self,
        key: Key,
        field: &Field,
        now: f64,
        session: &mut Session<Mines>,
        shell: &mut Shell,
    ) -> Option<Gesture> {
        let focus = session.game().focus();
        match key {
            Key::F2 => shell.start_again(&GAME),
            Key::H | Key::O if session.own_seat().is_some() => {}
            key if table::pause_key(key, session) => {}
            Key::Space | Key::Enter => return Some(Gesture::Press(*self.cursor.get_or_insert(focus))),
            Key::F => return Some(Gesture::Mark(*self.cursor.get_or_insert(focus))),
            Key::H => self.hint(now, session, shell),
            Key::O => self.tutor.toggle_odds(session, shell),
            arrow => {
                let next = field.step(self.cursor.unwrap_or(focus), arrow)?;
                self.lens.reveal(field.place(*self.cursor.insert(self.cursor.map_or(focus, |_| next))));
            }
        }
        None
    }

    fn obey(&mut self, gesture: Gesture, now: f64, session: &mut Session<Mines>, shell: &mut Shell) {
        let (game, cell) = (session.game(), gesture.cell());
        let marks = match gesture {
            Gesture::Press(_) => self.flagging,
            Gesture::LongPress(_) => !self.flagging,
            Gesture::Mark(_) | Gesture::Chord(_) => true,
        };
        let action = match (gesture, game.faces()[cell]) {
            _ if self.first.is_some() || session.is_called_off() => return,
            (Gesture::Chord(_), _) | (Gesture::Press(_), Face::Number(_)) => Action::Chord(cell),
            (_, Face::Covered) if marks => Action::Flag(cell),
            (_, Face::Flag) if marks && shell.settings.mines.question_marks => Action::Question(cell),
            _ if marks => Action::Unmark(cell),
            _ if game.is_dealt() => Action::Open(cell),
            (_, face) => match game.given() {
                Some(given) if given.start != cell => return shell.notices.say(tr!("mines-start-here")),
                Some(given) => Action::Start { cell, mines: given.mines.clone() },
                None => return self.first = face.can_open().then_some(cell),
            },
        };
        if !self.act(action, now, session, shell) {
            session.act(Action::Waste(cell)).ok();
        }
    }

    /// Deals around the first click, or says that no fair board can be.
    fn start(&mut self, ui: &Ui, session: &mut Session<Mines>, shell: &mut Shell) {
        let Some(start) = self.first else { return };
        let deal = Deal { size: session.game().size(), start, no_guess: session.game().is_no_guess() };
        match if deal.no_guess { self.dealer.ask(deal).cloned() } else { Some(deal.run()) } {
            None => {}
            Some(Some(mines)) => {
                self.first = None;
                self.act(Action::Start { cell: start, mines }, ui.time(), session, shell);
            }
            Some(None) => {
                let closed = kit::dialog(ui, &tr!("mines-unfair-title"), |ui| {
                    Text::new(tr!("mines-unfair")).show(ui);
                    if Button::new(tr!("mines-unfair-classic")).primary().show(ui) {
                        *session =
                            Session::new(deal.size.into(), vec![session.player(0)], shell.settings.player.clone());
                    }
                    if Button::new(tr!("options")).show(ui) {
                        (self.first, shell.nav.dialog) = (None, Some(Dialog::Options(&GAME)));
                    }
                });
                self.first.take_if(|_| closed);
            }
        }
    }

    fn hint(&mut self, now: f64, session: &mut Session<Mines>, shell: &mut Shell) {
        for action in self.tutor.advance(session, shell) {
            self.act(action, now, session, shell);
        }
    }

    /// Says whether the rules took it.
    fn act(&mut self, action: Action, now: f64, session: &mut Session<Mines>, shell: &mut Shell) -> bool {
        let sound = match action {
            Action::Flag(_) => Sound::Mark,
            Action::Question(_) | Action::Unmark(_) => Sound::Unmark,
            _ => Sound::Tap,
        };
        if session.act(action).is_err() {
            return false;
        }
        self.tutor.close();
        self.coach = session.own_seat().is_none().then(|| Coach::of(session)).flatten();
        if session.game().outcome().is_some() {
            self.lens.zoom_out();
        }
        self.show_change(session.game(), Some(sound), now, shell);
        true
    }

    /// `plain` is the sound of a change that is nothing special.
    fn show_change(&mut self, game: &Mines, plain: Option<Sound>, now: f64, shell: &mut Shell) {
        let sound = match self.ripple.spread(game, game.focus(), now) {
            1.. if game.outcome() == Some(Outcome::Lost) => Some(Sound::Boom),
            9.. => Some(Sound::Sweep),
            _ => plain,
        };
        sound.into_iter().for_each(|sound| shell.sounds.play(sound));
    }
}
