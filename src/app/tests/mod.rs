//! Drives the real app with no display: input goes in as the window would send it,
//! and the screen is read through the probe.

mod daily;
mod double_taps;
pub mod fixtures;
mod large;
mod late_answers;
mod model;
mod monkey;
mod players;
mod screen_reader;
mod screens;
mod sharing;
mod two_windows;
mod unfinished;

use super::{
    Start,
    art::Art,
    frame::Frame,
    game::{ActiveGame, View},
    kit::taps,
    nav::{Navigate, Phase},
    probe::{Element, Probe},
    semantics::{Kind, Node, Request, Requests, Role, Tree},
    sound::{PlaySound, Sound},
    sprites::ArtSprite,
};
use crate::{
    games,
    play::{GameResult, Person, Session},
    store::CachedStore,
};
use bevy::{
    input::{
        ButtonState, InputPlugin,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
    state::app::StatesPlugin,
    time::TimeUpdateStrategy,
    window::{PrimaryWindow, WindowEvent},
};
use std::{path::Path, rc::Rc, sync::mpsc, time::Duration};

const FRAME: Duration = Duration::from_millis(20);
pub const DESKTOP: (u32, u32) = (1120, 720);
pub const PHONE: (u32, u32) = (360, 640);

/// Windows, each with an interface size.
const SIZES: [((u32, u32), u32); 7] = [
    (PHONE, 100),
    (PHONE, 200),
    ((320, 568), 100),
    ((568, 320), 100),
    ((640, 360), 200),
    (DESKTOP, 100),
    (DESKTOP, 200),
];

#[derive(Resource, Default)]
struct Heard(Vec<Sound>);

/// What a screen reader has been told to say.
#[derive(Resource, Default)]
struct Said(Vec<String>);

fn listen(mut sounds: MessageReader<PlaySound>, tree: Res<Tree>, mut heard: ResMut<Heard>, mut said: ResMut<Said>) {
    said.0.extend(tree.announcements.iter().cloned());
    heard.0.extend(sounds.read().map(|sound| sound.0));
}

pub struct Player {
    /// While it is there, the store's writer is busy.
    hold: Option<mpsc::Sender<()>>,
    app: App,
    window: Entity,
    folder: Rc<tempfile::TempDir>,
}

impl Player {
    pub fn new(start: Navigate) -> Self {
        Self::with_settings(start, "", DESKTOP)
    }

    pub fn with_settings(start: Navigate, settings: &str, size: (u32, u32)) -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("settings.ron"), settings).unwrap();
        Self::open(Rc::new(folder), start, size)
    }

    /// Starts again at home, with no chance to save on the way out.
    pub fn restart(self) -> Self {
        drop((self.hold, self.app));
        Self::open(self.folder, Navigate::Home, DESKTOP)
    }

    /// Another window on the same store.
    pub fn sibling(&self, start: Navigate) -> Self {
        Self::open(self.folder.clone(), start, DESKTOP)
    }

    /// Starts again on the game that is open, as a page does on a reload.
    pub fn reload(self, game: &'static crate::play::Game) -> Self {
        let id = self.game_id().unwrap();
        drop((self.hold, self.app));
        Self::open(self.folder, Navigate::Resume(game, id), DESKTOP)
    }

    pub fn game_id(&self) -> Option<String> {
        self.app.world().resource::<super::game::LocalGameId>().0.clone()
    }

    /// Starts again at home, with a store that writes and answers only on [`Self::flush_store`].
    pub fn restart_with_slow_store(self) -> Self {
        drop((self.hold, self.app));
        let (store, hold) = CachedStore::held(games::ALL, self.folder.path().into());
        Self::open_store(self.folder, store, Some(hold), Navigate::Home, DESKTOP)
    }

    pub fn flush_store(&mut self) {
        self.hold = None;
        self.settle();
        self.hold = Some(self.store().hold_writer());
    }

    pub fn store(&mut self) -> Mut<'_, CachedStore> {
        self.app.world_mut().non_send_mut()
    }

    pub fn person(&self) -> Person {
        self.app.world().resource::<super::settings::ActiveSettings>().player.clone()
    }

    /// While `is_delayed`, the answers of jobs are held back.
    pub fn delay_jobs(&mut self, is_delayed: bool) {
        super::platform::DELAY_ANSWERS.set(is_delayed);
        self.settle();
    }

    fn open(folder: Rc<tempfile::TempDir>, start: Navigate, size: (u32, u32)) -> Self {
        let store = CachedStore::in_folder(games::ALL, folder.path().into(), || {});
        Self::open_store(folder, store, None, start, size)
    }

    fn open_store(
        folder: Rc<tempfile::TempDir>,
        store: CachedStore,
        hold: Option<mpsc::Sender<()>>,
        start: Navigate,
        size: (u32, u32),
    ) -> Self {
        let mut app = App::new();
        let primary_window = Some(Window { resolution: size.into(), ..default() });
        app.add_plugins((MinimalPlugins, InputPlugin, StatesPlugin, AssetPlugin::default()))
            .add_plugins(WindowPlugin { primary_window, close_when_requested: false, ..default() })
            .init_asset::<Image>()
            .init_asset::<Shader>()
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        super::build(&mut app, games::ALL, store, Start::At(start), true);
        app.add_plugins((games::plugin, super::render::egui))
            .init_resource::<Heard>()
            .init_resource::<Said>()
            .add_systems(Last, listen);
        let window = app.world_mut().query_filtered::<Entity, With<PrimaryWindow>>().single(app.world()).unwrap();
        let mut player = Self { hold, app, window, folder };
        player.settle();
        player
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Runs frames until nothing moves.
    pub fn settle(&mut self) {
        self.wait_for_writer();
        for _ in 0..200 {
            self.app.update();
            if !self.wait_for_writer() && !self.next_frame().is_zero() {
                return;
            }
        }
        let causes = self.app.world().resource::<Frame>().ctx.repaint_causes();
        panic!("the app never comes to rest, because of {causes:?}, among {:?}", self.names());
    }

    /// Lets the store's writer catch up, so that no frame depends on the disk's speed. Returns whether it would wake the app.
    fn wait_for_writer(&mut self) -> bool {
        self.hold.is_none() && self.store().finish()
    }

    /// Runs one frame.
    pub fn step(&mut self) {
        self.app.update();
        self.wait_for_writer();
    }

    pub fn next_frame(&self) -> Duration {
        self.app.world().resource::<Frame>().next
    }

    pub fn wait(&mut self, millis: u64) {
        self.wait_for_writer();
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(millis))).update();
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        self.settle();
    }

    /// Runs frames until what comes from another thread has brought this about.
    #[cfg(feature = "server")]
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) {
        for _ in 0..6000 {
            if holds(self) {
                return;
            }
            std::thread::sleep(Duration::from_millis(5));
            self.settle();
        }
        panic!("{what:?} never comes, among {:?}", self.names());
    }

    #[cfg(feature = "server")]
    #[track_caller]
    pub fn wait_for(&mut self, words: &str) {
        self.wait_until(words, |player| player.sees(words));
    }

    pub fn screen(&self) -> &[Element] {
        &self.app.world().resource::<Probe>().seen
    }

    pub fn sees(&self, words: &str) -> bool {
        self.screen().iter().any(|seen| seen.name.contains(words))
    }

    #[track_caller]
    pub fn expect(&self, words: &str) {
        assert!(self.sees(words), "no {words:?} among {:?}", self.names());
    }

    fn names(&self) -> Vec<&str> {
        self.screen().iter().map(|seen| seen.name.as_str()).collect()
    }

    /// The control or cell of this name; `Play#2` is the second of its name.
    #[track_caller]
    pub fn find(&self, name: &str) -> &Element {
        let numbered = name.rsplit_once('#').and_then(|(name, nth)| Some((name, nth.parse().ok()?)));
        let (name, nth): (&str, usize) = numbered.unwrap_or((name, 1));
        let mut found =
            self.screen().iter().filter(|seen| seen.name == name && matches!(seen.kind, Kind::Control | Kind::Cell));
        let Some(seen) = found.nth(nth - 1) else { panic!("no {name:?} among {:?}", self.names()) };
        seen
    }

    #[track_caller]
    pub fn value(&self, name: &str) -> &str {
        &self.find(name).value
    }

    #[track_caller]
    pub fn centre(&self, name: &str) -> Vec2 {
        let [left, top, width, height] = self.find(name).rect;
        Vec2::new(left + width / 2.0, top + height / 2.0)
    }

    fn point(&mut self, position: Vec2) {
        let moved = CursorMoved { window: self.window, position, delta: None };
        self.app.world_mut().write_message(WindowEvent::CursorMoved(moved));
    }

    /// Moves the pointer onto something, turning the wheel first if it is out of sight.
    #[track_caller]
    pub fn hover(&mut self, name: &str) -> &mut Self {
        for _ in 0..80 {
            if self.find(name).visible {
                break;
            }
            let middle = self.app.world().get::<Window>(self.window).unwrap().size() / 2.0;
            self.point(middle);
            self.wheel(((middle.y - self.centre(name).y) / 100.0).clamp(-3.0, 3.0));
        }
        self.point(self.centre(name));
        self
    }

    pub fn wheel(&mut self, lines: f32) {
        let (unit, phase) = (MouseScrollUnit::Line, TouchPhase::Moved);
        self.app.world_mut().write_message(MouseWheel { unit, x: 0.0, y: lines, window: self.window, phase });
        self.settle();
    }

    /// Queues a button going down or up. No frame runs until `settle`.
    pub fn button(&mut self, button: MouseButton, down: bool) -> &mut Self {
        let state = if down { ButtonState::Pressed } else { ButtonState::Released };
        let input = MouseButtonInput { button, state, window: self.window };
        self.app.world_mut().write_message(WindowEvent::MouseButtonInput(input));
        self
    }

    #[track_caller]
    pub fn click(&mut self, name: &str, button: MouseButton) {
        self.hover(name).settle();
        self.take_time();
        self.button(button, true).step();
        self.button(button, false).settle();
    }

    #[track_caller]
    pub fn press(&mut self, name: &str) {
        self.click(name, MouseButton::Left);
    }

    /// Keeps the next press from being a double tap's second, with no change to the clocks.
    fn take_time(&mut self) {
        taps::forget(&self.app.world().resource::<Frame>().ctx);
    }

    /// Presses something, and then the same place again, `frames` later.
    #[track_caller]
    pub fn double_tap(&mut self, name: &str, frames: usize) {
        self.hover(name).settle();
        self.take_time();
        for _ in 0..2 {
            self.button(MouseButton::Left, true).step();
            self.button(MouseButton::Left, false).step();
            (0..frames).for_each(|_| self.step());
        }
        self.settle();
    }

    #[track_caller]
    pub fn drag(&mut self, from: &str, to: &str, button: MouseButton) {
        self.take_time();
        self.hover(from).button(button, true).settle();
        self.hover(to).settle();
        self.button(button, false).settle();
    }

    #[track_caller]
    pub fn touch(&mut self, name: &str, millis: u64) {
        let position = self.centre(name);
        self.take_time();
        for (phase, millis) in [(TouchPhase::Started, millis), (TouchPhase::Ended, 1)] {
            self.finger(1, phase, position).step();
            self.wait(millis);
        }
    }

    /// Queues what a finger does.
    pub fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) -> &mut Self {
        self.app.world_mut().write_message(TouchInput { phase, position, window: self.window, force: None, id });
        self
    }

    /// The page is out of sight for a while, in which no frame runs.
    pub fn hide(&mut self, millis: u64) {
        self.app.world_mut().resource_mut::<Frame>().hidden_for = Some(millis);
        self.wait(millis);
    }

    /// Goes home, and opens a link there.
    pub fn open_link(&mut self, link: &str) {
        self.app.world_mut().write_message(Navigate::Home);
        self.settle();
        // With a large interface, a toast would lie over the button.
        self.wait(20_000);
        self.press(&tr!("link-open"));
        self.fill(&tr!("link"), link);
        self.keys("Enter");
    }

    fn send_key(&mut self, logical_key: Key, state: ButtonState) {
        let (key_code, window) = (KeyCode::Unidentified(NativeKeyCode::Unidentified), self.window);
        self.app.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
    }

    /// Presses keys in turn, each chord down and up within one frame: `"Tab Enter Ctrl+z f"`.
    pub fn keys(&mut self, keys: &str) {
        for chord in keys.split_whitespace() {
            let held: Vec<_> = chord.split('+').map(key).collect();
            held.iter().for_each(|key| self.send_key(key.clone(), ButtonState::Pressed));
            held.into_iter().for_each(|key| self.send_key(key, ButtonState::Released));
            self.settle();
        }
    }

    /// Replaces the text of a field.
    #[track_caller]
    pub fn fill(&mut self, field: &str, text: &str) {
        self.press(field);
        self.keys("Ctrl+a Backspace");
        self.type_text(text);
    }

    pub fn drop_file(&mut self, file: &Path) {
        self.app.world_mut().write_message(FileDragAndDrop::DroppedFile { window: self.window, path_buf: file.into() });
        self.settle();
    }

    pub fn copied(&self) -> String {
        super::platform::TEST_CLIPBOARD.with_borrow(Clone::clone).unwrap()
    }

    pub fn session<V: View>(&self) -> &Session<V::Rules> {
        &self.app.world().resource::<ActiveGame<V::Rules>>().session
    }

    pub fn entities<C: Component>(&self) -> Vec<(Entity, &C)> {
        let world = self.app.world();
        world.try_query::<(Entity, &C)>().map_or(Vec::new(), |mut query| query.iter(world).collect())
    }

    /// The art of the sprites that Bevy would draw at the centre of a cell, from the bottom up.
    #[track_caller]
    pub fn art_at(&self, name: &str) -> Vec<Art> {
        let world = self.app.world();
        let offset = self.centre(name) - world.get::<Window>(self.window).unwrap().size() / 2.0;
        let point = Vec2::new(offset.x, -offset.y);
        let mut query = world.try_query::<(&ArtSprite, &Sprite, &Transform, &Visibility)>().unwrap();
        let mut found = Vec::new();
        for (art, sprite, transform, visibility) in query.iter(world) {
            let rect = Rect::from_center_size(transform.translation.truncate(), sprite.custom_size.unwrap_or_default());
            if *visibility == Visibility::Visible && sprite.color.alpha() > 0.0 && rect.contains(point) {
                found.push((transform.translation.z, art.art));
            }
        }
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        found.into_iter().map(|(_, art)| art).collect()
    }

    #[track_caller]
    pub fn assert_top_art(&self, name: &str, art: &str) {
        assert_eq!(self.art_at(name).last(), Some(&Art::named(art)), "{art} is not on top at {name}");
    }

    pub fn phase(&self) -> Option<Phase> {
        self.app.world().get_resource::<State<Phase>>().map(|phase| *phase.get())
    }

    pub fn results(&mut self, game: &str) -> Vec<GameResult> {
        CachedStore::in_folder(games::ALL, self.folder().into(), || {}).results(game)
    }

    pub fn heard(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.app.world_mut().resource_mut::<Heard>().0)
    }

    /// What has been announced since the last call, a line each.
    pub fn said(&mut self) -> String {
        std::mem::take(&mut self.app.world_mut().resource_mut::<Said>().0).join("\n")
    }

    pub fn tree(&self) -> &Tree {
        self.app.world().resource::<Tree>()
    }

    /// The first node that can be pressed and whose spoken name begins so.
    #[track_caller]
    pub fn node(&self, start: &str) -> &Node {
        let found = self.tree().spoken().find(|node| node.role.is_pressable() && node.name.starts_with(start));
        let names = || self.tree().spoken().map(|node| &node.name).collect::<Vec<_>>();
        found.unwrap_or_else(|| panic!("no {start:?} among {:?}", names()))
    }

    /// Presses a node as a screen reader does.
    #[track_caller]
    pub fn activate(&mut self, start: &str) {
        let request = Request { node: self.node(start).id.value(), is_press: true };
        self.app.world_mut().resource_mut::<Requests>().0.push_back(request);
        self.settle();
    }

    pub fn focus(&self) -> &Node {
        self.tree().nodes.iter().find(|node| Some(node.id) == self.tree().focus).unwrap()
    }

    /// Types into the field that has the focus.
    pub fn type_text(&mut self, text: &str) {
        let context = self.app.world_mut().query_filtered::<Entity, With<Camera>>().single(self.app.world()).unwrap();
        let event = bevy_egui::egui::Event::Paste(text.into());
        self.app.world_mut().write_message(bevy_egui::input::EguiInputEvent { context, event });
        self.settle();
    }

    /// Fails if text is cut off, or controls overlap or stick out of the window. What can be scrolled to counts too.
    #[track_caller]
    pub fn assert_fits(&self) {
        let size = self.app.world().get::<Window>(self.window).unwrap().size();
        let area = |seen: &Element| {
            Rect::new(seen.rect[0], seen.rect[1], seen.rect[0] + seen.rect[2], seen.rect[1] + seen.rect[3])
        };
        let can_scroll = super::stack::can_scroll(&self.app.world().resource::<Frame>().ctx);
        let mut faults = Vec::new();
        for (index, seen) in self.screen().iter().enumerate() {
            let (rect, is_control) = (area(seen), seen.kind == Kind::Control);
            let is_too_wide = rect.min.x < -1.0 || rect.max.x > size.x + 1.0;
            let is_out = (seen.visible || is_control) && is_too_wide;
            let is_lost = !can_scroll && self.is_below_window(seen, size);
            let overlaps = |(other_index, other): &(usize, &Element)| {
                let is_rival = *other_index != index && other.visible && other.kind != Kind::Text;
                is_rival && area(other).intersect(rect).size().min_element() > 2.0
            };
            let other = self.screen().iter().enumerate().find(|other| is_control && seen.visible && overlaps(other));
            let checks = [
                (seen.kind == Kind::Clipped, "is clipped".into()),
                (is_out || is_lost, "sticks out".into()),
                (is_control && !seen.cut && rect.size().min_element() < 43.99, "is too small for a finger".into()),
                (other.is_some(), format!("overlaps {other:?}")),
            ];
            faults.extend(checks.into_iter().filter(|(fails, _)| *fails).map(|(_, fault)| format!("{seen:?} {fault}")));
        }
        assert!(faults.is_empty(), "at {size}: {faults:#?}");
    }

    /// Whether it is cut off by the window's lower edge, and not by a list that scrolls.
    fn is_below_window(&self, seen: &Element, size: Vec2) -> bool {
        let is_it = |node: &&Node| node.tag.as_ref().is_some_and(|tag| tag.name == seen.name && tag.kind == seen.kind);
        let is_below =
            |node: &Node| node.clip.top() <= 0.0 && node.clip.bottom() >= size.y && node.rect.bottom() > size.y + 1.0;
        !seen.visible && self.tree().nodes.iter().filter(is_it).any(is_below)
    }
}

/// Runs a test in every language, at the sizes that every screen must fit, with the interface as usual and at its largest.
pub fn at_every_size(start: Navigate, test: impl Fn(&mut Player)) {
    at_every_size_with(start, "", test);
}

/// Like [`at_every_size`], with more settings.
pub fn at_every_size_with(start: Navigate, more: &str, test: impl Fn(&mut Player)) {
    for language in crate::i18n::Language::all() {
        for (size, percent) in SIZES {
            let settings =
                format!("(language: {:?}, interface_size: {percent}, reduced_motion: true, {more})", language.tag());
            test(&mut Player::with_settings(start.clone(), &settings, size));
        }
    }
}

fn key(name: &str) -> Key {
    match name {
        "Ctrl" => Key::Control,
        "Shift" => Key::Shift,
        "Tab" => Key::Tab,
        "Enter" => Key::Enter,
        "Space" => Key::Space,
        "Escape" => Key::Escape,
        "Backspace" => Key::Backspace,
        "Left" => Key::ArrowLeft,
        "Right" => Key::ArrowRight,
        "Up" => Key::ArrowUp,
        "Down" => Key::ArrowDown,
        "Home" => Key::Home,
        "End" => Key::End,
        "PageUp" => Key::PageUp,
        "F1" => Key::F1,
        "F2" => Key::F2,
        dead if dead.starts_with("Dead") => Key::Dead(dead.chars().last()),
        character => Key::Character(character.into()),
    }
}
