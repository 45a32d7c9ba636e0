//! The settings and the games' options as resources, and the upkeep of the store that holds them.

use super::{
    frame::{Draw, Frame, Pass},
    platform,
};
use crate::{
    i18n,
    link::{Invite, Site},
    play::{Game, GameOptions, options::to_ron},
    settings::Settings,
    store::CachedStore,
};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    // A fault in the settings is reported in the system's language.
    i18n::set_language(None);
    let mut store = app.world_mut().non_send_mut::<CachedStore>();
    let mut settings = store.settings();
    if !store.has_settings() {
        settings.reduced_motion = platform::preferences().reduced_motion;
        settings.high_contrast = platform::preferences().more_contrast;
    }
    i18n::set_language(settings.language);
    app.insert_resource(ActiveSettings { stored: settings.clone(), current: settings, hosted: None })
        .add_systems(First, |mut store: NonSendMut<CachedStore>| store.poll())
        .add_systems(Last, (|mut store: NonSendMut<CachedStore>| store.flush()).run_if(on_message::<AppExit>))
        .add_systems(Pass, save_settings.in_set(Draw::Finish));
}

/// The settings. A change is stored at the end of the frame.
#[derive(Resource, Deref, DerefMut)]
pub struct ActiveSettings {
    #[deref]
    current: Settings,
    stored: Settings,
    /// The address of the app's own server, while it hosts for its network.
    pub hosted: Option<Site>,
}

impl ActiveSettings {
    /// The server for online games: in a browser that of the page, and natively the app's own or the one in the settings.
    pub fn server(&self) -> Site {
        self.hosted.clone().unwrap_or_else(|| Site::new(platform::site().as_ref().unwrap_or(&self.site)))
    }

    /// Makes this the native app's server, unless the player has chosen one.
    pub fn adopt_server(&mut self, site: &Site) {
        if self.site == Settings::default().site && *site != self.server() {
            self.site = site.as_str().into();
        }
    }

    /// The server that an invitation leads to. A page talks only to its own.
    pub fn server_of<C>(&self, invite: &Invite<C>) -> Site {
        match &invite.site {
            Some(site) if platform::site().is_none() => site.clone(),
            _ => self.server(),
        }
    }
}

/// One game's options. A change is stored at the end of the frame.
#[derive(Resource, Deref, DerefMut)]
pub struct ActiveOptions<O: GameOptions>(O);

pub(super) fn add_options<O: GameOptions>(app: &mut App, game: &'static Game) {
    let options: O = app.world().resource::<ActiveSettings>().options(game);
    let mut owner = app.world().resource::<ActiveSettings>().player.clone();
    let copy_to_settings = move |mut options: ResMut<ActiveOptions<O>>, mut settings: ResMut<ActiveSettings>| {
        if owner != settings.player {
            owner = settings.player.clone();
            options.bypass_change_detection().0 = settings.options(game);
        } else if options.is_changed() && to_ron(&options.0) != to_ron(&settings.options::<O>(game)) {
            settings.set_options(game, &options.0);
        }
    };
    app.insert_resource(ActiveOptions(options))
        .add_systems(Pass, copy_to_settings.in_set(Draw::Finish).before(save_settings));
}

pub(super) fn save_settings(
    mut settings: ResMut<ActiveSettings>,
    mut store: NonSendMut<CachedStore>,
    frame: Res<Frame>,
) {
    if settings.current != settings.stored {
        i18n::set_language(settings.language);
        store.save_settings(&settings.stored, &settings.current);
        settings.stored = settings.current.clone();
        frame.ctx.request_repaint();
    }
}
