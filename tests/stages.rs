//! Everything that ships can be played, has nothing to warn of, and can be won.

use quadcade::cabinet::{Proof, Reading, prove};
use quadcade::games::GAMES;
use quadcade::library::{Label, Library, Listing};
use rayon::prelude::*;
use std::collections::HashSet;

#[test]
fn every_shipped_file_passes_check_in_silence() {
    let mut check = assert_cmd::cargo::cargo_bin_cmd!();
    check.args(["check", concat!(env!("CARGO_MANIFEST_DIR"), "/levels")]).assert().success().stderr("");
}

#[test]
fn the_bot_wins_every_shipped_stage_that_has_a_goal() {
    let packs: Vec<_> = GAMES.iter().flat_map(Library::built_in).collect();
    let stages: Vec<_> =
        packs.iter().flat_map(|pack| (0..pack.entries.len()).map(move |index| (pack, index))).collect();
    let is_unproven = |(pack, index): &&(&std::sync::Arc<quadcade::library::Pack>, usize)| {
        matches!(prove(&pack.stage(*index).unwrap()), Proof::Unproven { .. })
    };
    let unproven: Vec<_> = stages.par_iter().filter(is_unproven).map(|(pack, index)| &pack.stage_ids[*index]).collect();
    assert_eq!(unproven, [""; 0]);
}

#[test]
fn stages_have_their_own_ids_and_names_and_packs_are_described() {
    for game in GAMES {
        let (mut ids, mut names) = (HashSet::new(), HashSet::new());
        for pack in Library::built_in(game) {
            assert!(!pack.info.title.is_empty() && !pack.info.description.is_empty(), "{}", pack.id);
            for (index, id) in pack.stage_ids.iter().enumerate() {
                let stage = pack.stage(index).unwrap();
                assert!(stage.game == game, "{id} is in the wrong game's folder");
                assert!(ids.insert(id.clone()) && names.insert(stage.header.name), "{id} repeats an id or a name");
            }
        }
        assert!(!ids.is_empty(), "{} has no stages", game.id);
    }
}

#[test]
fn every_menu_card_has_a_level_to_show() {
    for game in GAMES {
        assert!(
            Reading::of_text(game.sign.showcase, "").playable().is_some_and(|stage| stage.game == game),
            "{}",
            game.id
        );
    }
}

#[test]
fn the_quick_labels_of_shipped_stages_agree_with_a_whole_reading() {
    for game in GAMES {
        let [quick, whole] = [|game, pack| Listing::built_in(game, pack), |_, pack| Listing::read(pack)].map(|list| {
            let listings = Library::built_in(game).into_iter().map(|pack| list(game, pack));
            let labels: Vec<_> = listings.flat_map(|listing| listing.labels.to_vec()).collect();
            let most = |of: fn(&Label) -> u8| labels.iter().map(of).max();
            let names: Vec<_> = labels.iter().map(|label| (label.name.clone(), label.fault.clone())).collect();
            (most(|label| label.people), most(|label| label.computers), names)
        });
        assert_eq!(quick, whole, "{}", game.id);
    }
}
