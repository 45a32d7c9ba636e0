//! Turns the settings into the app's look: colours, size and motion.

mod colours;
pub mod fonts;
#[cfg(not(target_arch = "wasm32"))]
pub mod glyphs;
#[cfg(not(target_arch = "wasm32"))]
pub mod system_fonts;

#[cfg(test)]
pub use colours::contrast;
pub use colours::{Colours, Hex};

use super::{
    art,
    frame::{Frame, run_pass},
    platform,
    settings::ActiveSettings,
};
use crate::settings::Theme;
use bevy::{
    prelude::{App, ClearColor, Color, IntoScheduleConfigs, Local, MessageReader, Res, ResMut, Single, Update, Window},
    window::{WindowTheme, WindowThemeChanged},
};
use bevy_egui::egui::{self, Context, Id, Stroke, Vec2, vec2};

/// The short and the long side, in points, that every screen is laid out to fit. A smaller window shrinks it.
const MIN_ROOM: Vec2 = vec2(280.0, 490.0);
/// An enlarged interface that leaves less room than this gets the stacked layout.
const UNSTACKED_ROOM: Vec2 = vec2(340.0, 550.0);
/// A window with more room than this gets a larger interface, so that 4K does not make it tiny.
const AMPLE_ROOM: Vec2 = vec2(900.0, 1400.0);

pub(super) fn plugin(app: &mut App) {
    app.world().resource::<Frame>().ctx.set_fonts(fonts::definitions());
    app.init_resource::<ClearColor>().add_systems(Update, apply.before(run_pass));
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Look {
    colours: Colours,
    reduced_motion: bool,
    is_stacked: bool,
}

/// The look, from wherever there is a `Ui`.
pub trait Themed {
    fn colours(&self) -> Colours;

    /// Whether screens have the layout of [`super::stack`].
    fn is_stacked(&self) -> bool;

    /// How far a movement that began at `since` and takes `seconds` has come, from 0 to 1.
    /// Keeps frames coming until it ends; with reduced motion it has always ended.
    fn progress(&self, since: f64, seconds: f32) -> f32;
}

fn look(ctx: &Context) -> Look {
    ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}

impl Themed for Context {
    fn colours(&self) -> Colours {
        look(self).colours
    }

    fn is_stacked(&self) -> bool {
        look(self).is_stacked
    }

    fn progress(&self, since: f64, seconds: f32) -> f32 {
        let progress = (self.time() - since) as f32 / seconds;
        if progress >= 1.0 || look(self).reduced_motion {
            return 1.0;
        }
        self.request_repaint();
        progress.max(0.0)
    }
}

/// The zoom for an interface size in per cent, and whether that calls for the stacked layout.
fn zoom(window: Vec2, percent: u32) -> (f32, bool) {
    let sides = vec2(window.min_elem(), window.max_elem());
    let usual = ((sides / AMPLE_ROOM).min_elem() * 4.0).floor().max(4.0) / 4.0;
    let zoom = usual * percent as f32 / 100.0;
    if percent > 100 {
        return (zoom, (sides / zoom / UNSTACKED_ROOM).min_elem() < 1.0);
    }
    let fitting = (((sides / MIN_ROOM).min_elem() * 20.0).floor() / 20.0).max(0.5);
    (zoom.min(fitting), false)
}

fn apply(
    settings: Res<ActiveSettings>,
    frame: Res<Frame>,
    window: Single<&Window>,
    mut changes: MessageReader<WindowThemeChanged>,
    mut system: Local<Option<WindowTheme>>,
    mut clear: ResMut<ClearColor>,
) {
    let ctx = &frame.ctx;
    art::sweep_textures(ctx);
    let sight = settings.sight();
    let (zoom, is_stacked) = zoom(vec2(window.width(), window.height()), sight.interface_size.get());
    // `set_zoom_factor` would take effect a frame later.
    ctx.options_mut(|options| options.zoom_factor = zoom);
    *system = changes.read().last().map(|change| change.theme).or(*system).or(window.window_theme);
    let dark = match settings.theme {
        Theme::System => *system == Some(WindowTheme::Dark) || platform::preferences().is_dark,
        theme => theme == Theme::Dark,
    };
    let colours = Colours::new(dark, sight.high_contrast, settings.accent);
    let wanted = Look { colours, reduced_motion: settings.reduced_motion, is_stacked };
    if wanted != look(ctx) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, wanted));
        ctx.all_styles_mut(|style| restyle(style, wanted));
        clear.0 = Color::srgb_u8(colours.background.r(), colours.background.g(), colours.background.b());
    }
}

/// Styles the few parts that egui draws itself: text fields, scroll bars and tooltips.
fn restyle(style: &mut egui::Style, Look { colours, reduced_motion, is_stacked }: Look) {
    style.spacing.tooltip_width = if is_stacked { 140.0 } else { 500.0 };
    style.animation_time = if reduced_motion { 0.0 } else { 0.12 };
    style.scroll_animation = if reduced_motion { egui::style::ScrollAnimation::none() } else { Default::default() };
    style.spacing.item_spacing = vec2(8.0, 10.0);
    style.spacing.scroll =
        egui::style::ScrollStyle { dormant_handle_opacity: 0.45, ..egui::style::ScrollStyle::floating() };
    style.spacing.scroll.fade.strength = 0.0;
    style.spacing.scroll.floating_width = 4.0;
    style.spacing.scroll.bar_width = 8.0;
    style.override_font_id = Some(fonts::text(16.0, false));

    let visuals = &mut style.visuals;
    *visuals = if colours.dark { egui::Visuals::dark() } else { egui::Visuals::light() };
    // The shader evens out dark text and light, so both themes have the same glyphs.
    visuals.text_options.color_transfer_function = egui::epaint::FontColorTransferFunction::Off;
    // Glyphs stand on whole pixels, so each is drawn once and not four times.
    visuals.text_options.subpixel_binning = false;
    visuals.override_text_color = Some(colours.text);
    visuals.weak_text_color = Some(colours.soft);
    visuals.window_fill = colours.surface;
    visuals.window_stroke = Stroke::new(1.0, colours.line);
    visuals.extreme_bg_color = colours.raised;
    visuals.selection.bg_fill = colours.accent;
    visuals.selection.stroke = Stroke::new(1.0, colours.on_accent);
    visuals.text_cursor.stroke = Stroke::new(2.0, colours.accent);
    // A blinking cursor would keep the app awake.
    visuals.text_cursor.blink = false;
}
