//! Runs egui's pass early in each frame, so that the sprites it asks for show in the same frame.

use crate::play::Millis;
use bevy::{ecs::schedule::ScheduleLabel, prelude::*, window::PrimaryWindow};
use bevy_egui::{
    EguiContext, EguiContextSettings, EguiFullOutput, EguiGlobalSettings, EguiInput, PrimaryEguiContext, egui,
};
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
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    app.insert_resource(Frame {
        ctx,
        area: egui::Rect::ZERO,
        bar: egui::Rect::ZERO,
        typed: String::new(),
        pasted: None,
        touch: false,
        hidden_for: None,
        home_scroll: None,
        next: Duration::ZERO,
    })
    .configure_sets(Draw, (Step::Prepare, Step::Screen, Step::Dialogs, Step::Finish).chain())
    .add_systems(Update, run_pass)
    .add_systems(Startup, move |mut commands: Commands| {
        let manual = EguiContextSettings { run_manually: true, ..default() };
        let untouched = (Msaa::Off, bevy::core_pipeline::tonemapping::Tonemapping::None);
        commands.spawn((Camera2d, untouched, context.clone(), PrimaryEguiContext, manual));
    });
}

/// The systems that lay out a frame and take its input.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Draw;

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Prepare,
    Screen,
    Dialogs,
    Finish,
}

#[derive(Resource)]
pub struct Frame {
    pub ctx: egui::Context,
    /// The part of the window that is left for the screen.
    pub area: egui::Rect,
    /// The room that the bar along the top has left for a game's own use.
    pub bar: egui::Rect,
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
    /// The widest part of [`Self::bar`] that is centred in the window.
    pub fn middle_of_bar(&self) -> egui::Rect {
        let middle = self.area.center().x;
        let reach = (middle - self.bar.left()).min(self.bar.right() - middle);
        egui::Rect::from_x_y_ranges(middle - reach..=middle + reach, self.bar.y_range())
    }

    pub fn ui(&self, name: &str) -> egui::Ui {
        let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(self.area);
        egui::Ui::new(self.ctx.clone(), egui::Id::new(name), builder)
    }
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
        world.run_schedule(Draw);
        world.resource_mut::<Frame>().hidden_for = None;
    });

    // egui takes a frame off each delay, which would wake us just before a clock's next second.
    let delay = output.viewport_output.get(&egui::ViewportId::ROOT).map_or(Duration::MAX, |root| root.repaint_delay);
    world.resource_mut::<Frame>().next = if delay.is_zero() { delay } else { delay.saturating_add(head_start) };
    world.query::<&mut EguiFullOutput>().single_mut(world)?.0 = Some(output);
    Ok(())
}
