//! How stages and packs look in the list.

use super::{Browse, Place};
use crate::draw::{Canvas, Colour, Hue, Rect, Style, icons, vec2};
use crate::input::Device;
use crate::library::Listing;
use crate::shell::Arcade;
use crate::sim::{clock, counted, grouped};
use crate::store::{MAX_STARS, Ranking};
use crate::ui::{draw_card, draw_stars, typeset};

pub const WORDS_HEIGHT: f32 = 44.0;

pub fn draw_stage(
    browse: &Browse,
    (listing, index): Place,
    canvas: &mut Canvas,
    area: Rect,
    focused: bool,
    arcade: &Arcade,
) {
    let Listing { pack, labels } = &browse.listings[listing];
    let (label, id, accent) = (&labels[index], &pack.stage_ids[index], arcade.accent(browse.game));
    draw_card(canvas, area, accent, focused);
    let mut picture = area.inset(5.0);
    let mut words = picture.cut_bottom(WORDS_HEIGHT - 5.0).inset_by(4.0, 0.0).moved(vec2(0.0, 2.0));
    canvas.panel(picture, 6.0, Colour::FIELD);
    let thumbnail = browse.thumbnails.get(id);
    if let Some(fault) = &label.fault {
        canvas.paragraph(&typeset(fault), picture.inset(5.0), Style::plain(11.0).colour(canvas.palette[Hue::Red]));
    } else if let Some((stage, grid)) = thumbnail.and_then(|play| Some((&play.stage, play.stage.vast_grid()?))) {
        stage.draw_fitted("grid", grid, picture.inset(2.0), canvas);
    } else if let Some(play) = thumbnail {
        play.draw(canvas, picture.inset(2.0), Some(pack.info.backdrop), 1.0);
    }
    let name = if pack.is_chained() { format!("{}  {}", index + 1, label.name) } else { label.name.clone() };
    canvas.label(&name, words.cut_top(20.0), Style::bold(13.5).colour(if focused { accent } else { Colour::TEXT }));
    if arcade.ui.device == Device::Touch {
        words.cut_right(28.0);
    }
    if label.fault.is_some() {
        canvas.label("Needs mending", words, Style::dim(11.5));
    } else if browse.game.sign.toy {
        canvas.label(thumbnail.map_or("", |play| &play.stage.terms.goal), words, Style::dim(11.5));
    } else {
        let best = arcade.store.best(id).unwrap_or_default();
        draw_stars(canvas, words.cut_left(42.0).at(0.48, 0.45), 12.0, best.stars);
        let figure = match thumbnail.map(|play| play.stage.terms.ranking) {
            Some(Ranking::Time) => best.ticks.map(clock),
            _ => (best.score > 0).then(|| grouped(best.score)),
        };
        canvas.label(&figure.unwrap_or_default(), words, Style::dim(11.5).right());
    }
}

pub fn draw_heading(
    browse: &Browse,
    Listing { pack, labels }: &Listing,
    canvas: &mut Canvas,
    mut area: Rect,
    arcade: &Arcade,
) {
    // A folder may hold other games' stages too.
    let ours = || pack.stage_ids.iter().zip(labels.iter()).filter(|(_, label)| label.may_be_of(browse.game));
    let count = ours().count();
    area.cut_top(4.0);
    let mut top = area.cut_top(22.0);
    if !browse.game.sign.toy {
        let stars: usize = ours().filter_map(|(id, _)| arcade.store.best(id)).map(|best| usize::from(best.stars)).sum();
        let taken =
            canvas.label(&format!("{stars} / {}", count * usize::from(MAX_STARS)), top, Style::dim(13.0).right());
        canvas.icon(
            icons::STAR,
            top.cut_right(taken + 24.0).at(0.0, 0.48) + vec2(12.0, 0.0),
            13.0,
            canvas.palette[Hue::Yellow],
        );
    }
    canvas.label(&pack.info.title, top, Style::bold(17.0));
    let plain = counted(count as u32, "stage");
    canvas.label(
        if pack.info.description.is_empty() { &plain } else { &pack.info.description },
        area,
        Style::dim(12.5),
    );
}
