//! The order of a frame. Its steps run inside one egui pass, early enough for their sprites to show in the same frame.

use crate::play::Millis;
use bevy::{
    ecs::schedule::{ScheduleBuildSettings, ScheduleLabel},
    prelude::*,
    window::PrimaryWindow,
};
use bevy_egui::{EguiContext, EguiContextSettings, EguiFullOutput, EguiInput, PrimaryEguiContext, egui};
use std::time::Duration;

pub(super) fn plugin(app: &mut App) {
    let context = EguiContext::default();
    let ctx = context.clone().get_mut().clone();
    ctx.options_mut(|options| {
        // A second pass would run the games twice.
        options.max_passes = std::num::NonZeroUsize::MIN;
        options.zoom_with_keyboard = false;
        // egui's own limits drop the clicks of an unsteady hand.
        options.input_options.max_click_dist = 18.0;
        options.input_options.max_click_duration = 10.0;
    });
    app.insert_resource(Frame {
        ctx,
        area: egui::Rect::ZERO,
        bar: egui::Rect::ZERO,
        screen: egui::Rect::ZERO,
        typed: String::new(),
        pasted: None,
        touch: false,
        hidden_for: None,
        home_scroll: None,
        next: Duration::ZERO,
    })
    .init_resource::<Presses>()
    .add_schedule(schedule())
    .add_systems(Update, run_pass)
    .add_systems(Startup, move |mut commands: Commands| {
        let manual = EguiContextSettings { run_manually: true, ..default() };
        let untouched = (Msaa::Off, bevy::core_pipeline::tonemapping::Tonemapping::None);
        commands.spawn((Camera2d, untouched, context.clone(), PrimaryEguiContext, manual));
    });
}

/// Commands take effect only at an explicit `ApplyDeferred`: here, and in `nav.rs` before the states change.
fn schedule() -> Schedule {
    let mut pass = Schedule::new(Pass);
    pass.set_build_settings(ScheduleBuildSettings { auto_insert_apply_deferred: false, ..default() })
        .configure_sets((Step::Prepare, Step::Input, Step::Apply, Step::React, Step::Draw).chain())
        .configure_sets(
            (Draw::Bar, Draw::Screen, Draw::Controls, Draw::Menus, Draw::Dialogs, Draw::Entities, Draw::Finish)
                .chain()
                .in_set(Step::Draw),
        )
        .add_systems((
            (ApplyDeferred, trigger_presses).chain().after(Step::Prepare).before(Step::Input),
            ApplyDeferred.in_set(Step::Apply),
            ApplyDeferred.after(Draw::Entities).before(Draw::Finish),
        ));
    pass
}

/// The schedule that runs inside egui's pass.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pass;

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Divides the window, and takes in what the server has sent.
    Prepare,
    /// The clock advances, and the pointer, the keys, the computer and a time-out trigger events.
    Input,
    /// The observers of those events run, in the order of the events.
    Apply,
    /// Saving, sound, animation and the phase follow what has changed.
    React,
    /// Shows the game, and does not change it.
    Draw,
}

/// The parts of [`Step::Draw`]. Tab reaches their controls in this order too.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Draw {
    Bar,
    /// A menu, or a board.
    Screen,
    /// What stands beside a board.
    Controls,
    /// A game's own menus, in the bar.
    Menus,
    Dialogs,
    /// Entities take their places on the board that was drawn.
    Entities,
    Finish,
}

type Press = Box<dyn FnOnce(&mut Commands) + Send + Sync>;

/// egui finds out that a button was pressed only while drawing it. A button that changes a game puts its event here,
/// and the event is triggered with the next frame's input.
#[derive(Resource, Default)]
pub struct Presses(Vec<Press>);

impl Presses {
    pub fn trigger(&mut self, event: impl for<'a> Event<Trigger<'a>: Default>) {
        self.0.push(Box::new(|commands| commands.trigger(event)));
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

fn trigger_presses(mut presses: ResMut<Presses>, frame: Res<Frame>, mut commands: Commands) {
    for press in presses.0.drain(..) {
        press(&mut commands);
        // egui draws one more frame after any input, and this is input too.
        frame.ctx.request_repaint();
    }
}

#[derive(Resource)]
pub struct Frame {
    pub ctx: egui::Context,
    /// The window, less the banner that reports a fault.
    pub area: egui::Rect,
    /// The bar along the top of the area. Once the bar is drawn, only the room that its buttons have left.
    pub bar: egui::Rect,
    /// The part of the area below the bar.
    pub screen: egui::Rect,
    /// The characters typed since the last frame.
    pub typed: String,
    /// What was pasted in this frame outside any field, unless it was a link.
    pub pasted: Option<String>,
    /// Whether the player uses a finger.
    pub touch: bool,
    /// How long the page was out of sight before this frame.
    pub hidden_for: Option<Millis>,
    /// How far the page's own home screen was scrolled, for the app's to take over from it.
    pub home_scroll: Option<f32>,
    /// How soon another frame is wanted.
    pub next: Duration,
}

impl Frame {
    /// Drops this frame's keys and presses, which were meant for something that is no longer on screen.
    pub fn drop_input(&mut self) {
        self.typed.clear();
        self.ctx.input_mut(|input| input.events.clear());
    }

    /// The widest part of [`Self::bar`] that is centred in the window.
    pub fn middle_of_bar(&self) -> egui::Rect {
        let middle = self.area.center().x;
        let reach = (middle - self.bar.left()).min(self.bar.right() - middle);
        egui::Rect::from_x_y_ranges(middle - reach..=middle + reach, self.bar.y_range())
    }

    /// A `Ui` for [`Self::screen`]. Each system gives its own `name`, from which its controls get their ids.
    pub fn screen_ui(&self, name: &str) -> egui::Ui {
        self.ui(name).new_child(egui::UiBuilder::new().max_rect(self.screen))
    }

    /// A `Ui` for [`Self::area`].
    pub fn ui(&self, name: &str) -> egui::Ui {
        let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(self.area);
        let mut ui = egui::Ui::new(self.ctx.clone(), egui::Id::new(name), builder);
        // A stacked screen reaches beyond the area, which moves as it scrolls.
        ui.set_clip_rect(self.ctx.content_rect());
        ui
    }
}

pub fn dialog_is_open(ctx: &egui::Context) -> bool {
    ctx.memory(|memory| memory.top_modal_layer().is_some())
}

/// Whether no dialog lies over `ui`.
pub fn is_reachable(ui: &egui::Ui) -> bool {
    ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
}

/// Whether the last frame did not have this `content` in this `slot`. It has to be asked in every frame that has it.
pub fn has_appeared(ctx: &egui::Context, slot: egui::Id, content: &str) -> bool {
    let (content, pass) = (egui::Id::new(content), ctx.cumulative_pass_nr());
    let last =
        ctx.data_mut(|data| data.get_temp_mut_or_default::<Option<(egui::Id, u64)>>(slot).replace((content, pass)));
    last.is_none_or(|(last_content, last_pass)| last_content != content || last_pass + 1 < pass)
}

/// The frame's time, from wherever there is a `Ui`.
pub trait Timed {
    /// Since the app started.
    fn millis(&self) -> Millis;
    /// Asks for a frame when a countdown with this much left next shows another second.
    fn count_down(&self, left: Millis);
    /// Whether a moment on egui's clock has come; if not, asks for a frame when it has.
    fn has_come(&self, moment: f64) -> bool;
}

impl Timed for egui::Context {
    fn millis(&self) -> Millis {
        (self.time() * 1000.0).round() as Millis
    }

    fn count_down(&self, left: Millis) {
        self.request_repaint_after(Duration::from_millis(left.saturating_sub(1) % 1000 + 1));
    }

    fn has_come(&self, moment: f64) -> bool {
        let wait = moment - self.time();
        if wait > 0.0 {
            self.request_repaint_after_secs(wait as f32);
        }
        wait <= 0.0
    }
}

pub(super) fn run_pass(world: &mut World, mut modifiers: Local<egui::Modifiers>) -> Result {
    let ctx = world.resource::<Frame>().ctx.clone();
    let Ok(window) = world.query_filtered::<&Window, With<PrimaryWindow>>().single(world) else { return Ok(()) };
    let (size, scale) = (egui::vec2(window.width(), window.height()), window.scale_factor());

    let mut input = world.query::<&mut EguiInput>().single_mut(world)?.take();
    input.screen_rect =
        Some(egui::Rect::from_min_size(egui::Pos2::ZERO, size.max([64.0; 2].into()) / ctx.zoom_factor()));
    input.viewports.entry(egui::ViewportId::ROOT).or_default().native_pixels_per_point = Some(scale);
    // bevy_egui repeats this event every frame, and egui asks for a new frame after any event.
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *modifiers, *now) != *now,
        _ => true,
    });
    let head_start = Duration::from_secs_f32(input.predicted_dt);

    let output = ctx.run_ui(input, |_| {
        let mut frame = world.resource_mut::<Frame>();
        frame.area = ctx.content_rect();
        frame.touch |= ctx.input(|input| input.has_touch_screen());
        world.run_schedule(Pass);
        if !world.resource::<Presses>().0.is_empty() {
            ctx.request_repaint();
        }
        world.resource_mut::<Frame>().hidden_for = None;
    });

    // egui takes a frame off each delay, which would wake us just before a clock's next second.
    let delay = output.viewport_output.get(&egui::ViewportId::ROOT).map_or(Duration::MAX, |root| root.repaint_delay);
    world.resource_mut::<Frame>().next = if delay.is_zero() { delay } else { delay.saturating_add(head_start) };
    world.query::<&mut EguiFullOutput>().single_mut(world)?.0 = Some(output);
    Ok(())
}
