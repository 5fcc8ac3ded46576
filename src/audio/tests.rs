use std::f32::consts::TAU;

use super::mixer::LIMITER_KNEE;
use super::*;
use crate::platform::speaker::{Activity, Frame, SAMPLE_RATE, Source};

const RATE: f32 = SAMPLE_RATE as f32;
const BEEP: Cue = Cue { sound: Sound(&[Tone::new(Wave::Sine, 440.0, 0.2)]), semitones: 0.0 };
const SCALE: Tune = Tune("tempo 60\nvoice v sine\nsection a\nchords: C\nv: a4 b4 d5 e5\nplay a");
const DRONE: Tune = Tune("tempo 60\nvoice v sine\nsection a\nchords: C\nv: a3\nplay a");

/// The left channel.
fn listen(mixer: &mut Mixer, seconds: f32) -> Vec<f32> {
    record(mixer, seconds).iter().map(|frame| frame[0]).collect()
}

fn record(mixer: &mut Mixer, seconds: f32) -> Vec<Frame> {
    let mut frames = vec![[f32::NAN; 2]; (seconds * RATE) as usize];
    mixer.fill(&mut frames);
    frames
}

fn hear(cues: &[Cue], seconds: f32) -> Vec<f32> {
    let (mut audio, mut mixer) = Audio::with_mixer();
    cues.iter().for_each(|cue| audio.play(*cue));
    listen(&mut mixer, seconds)
}

fn cue(tone: Tone) -> Cue {
    Cue { sound: Sound(vec![tone].leak()), semitones: 0.0 }
}

fn is_quiet(mixer: &mut Mixer) -> bool {
    mixer.fill(&mut [[0.0; 2]; 48]) == Activity::Quiet
}

fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn loudness(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

fn steepest(samples: &[f32]) -> f32 {
    peak(&samples.windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>())
}

/// How much of one frequency there is, through a Hann window.
fn strength(samples: &[f32], hz: f32) -> f32 {
    let count = samples.len() as f32;
    let [re, im] = [f32::cos, f32::sin].map(|wave| {
        let term = |(sample, at): (&f32, u16)| {
            sample * (1.0 - (TAU * f32::from(at) / count).cos()) * wave(TAU * hz * f32::from(at) / RATE)
        };
        samples.iter().zip(0..).map(term).sum::<f32>()
    });
    2.0 * re.hypot(im) / count
}

#[test]
fn every_wave_has_its_pitch_and_little_aliasing() {
    for wave in [Wave::Sine, Wave::Triangle, Wave::Square, Wave::Saw, Wave::Bell] {
        let samples = hear(&[Cue { semitones: 12.0, ..cue(Tone::new(wave, 1100.0, 1.0)) }], 0.1);
        assert!(strength(&samples, 2200.0) > 0.1, "{wave:?}");
        // Harmonics 19 and 21 fold back to these: a plain saw has 1/19 there, a plain triangle 1/361.
        for alias in [6200.0, 1800.0] {
            assert!(strength(&samples, alias) < strength(&samples, 2200.0) / 500.0, "{wave:?} at {alias}");
        }
    }
}

#[test]
fn noise_is_about_as_loud_at_any_pitch_and_brighter_when_high() {
    let [dark, bright] = [150.0, 6000.0].map(|hz| hear(&[cue(Tone::new(Wave::Noise, hz, 1.0))], 1.0));
    assert!((0.6..1.6).contains(&(loudness(&dark) / loudness(&bright))));
    assert!(steepest(&bright) > 4.0 * steepest(&dark));
}

#[test]
fn a_tone_waits_then_slides_to_its_end_pitch() {
    let samples = hear(&[cue(Tone::new(Wave::Sine, 400.0, 1.0).slide(1600.0).after(0.1))], 1.0);
    assert_eq!(peak(&samples[..4750]), 0.0);
    let half_way = &samples[28_300..29_300];
    assert!(strength(half_way, 800.0) > 10.0 * strength(half_way, 1000.0));
}

#[test]
fn a_sound_starts_and_ends_without_a_click_and_then_the_mixer_rests() {
    let (mut audio, mut mixer) = Audio::with_mixer();
    assert!(is_quiet(&mut mixer));
    audio.play(cue(Tone::new(Wave::Square, 110.0, 0.05)));
    let samples = listen(&mut mixer, 0.06);
    assert!(peak(&samples[..240]) > 0.1);
    assert!(peak(&samples[..4]) < 0.01 && peak(&samples[2350..]) < 0.001);
    assert!(is_quiet(&mut mixer));
}

#[test]
fn identical_cues_in_one_frame_sound_once_and_crowd_nothing_out() {
    let higher = Cue { semitones: 7.0, ..BEEP };
    assert_eq!(hear(&[vec![BEEP; 500], vec![higher]].concat(), 0.1), hear(&[BEEP, higher], 0.1));

    let again_after = |seconds| {
        let (mut audio, mut mixer) = Audio::with_mixer();
        audio.play(BEEP);
        let first = listen(&mut mixer, seconds);
        audio.play(BEEP);
        [first, listen(&mut mixer, 0.1)].concat()[..4800].to_vec()
    };
    assert_eq!(again_after(0.005), hear(&[BEEP], 0.1));
    assert_ne!(again_after(0.016), hear(&[BEEP], 0.1));
}

#[test]
fn a_pile_of_loud_sounds_never_clips() {
    let (mut audio, mut mixer) = Audio::with_mixer();
    let blast = cue(Tone::new(Wave::Saw, 90.0, 2.0).gain(1.0));
    for _ in 0..20 {
        (0..40_u8).for_each(|step| audio.play(Cue { semitones: f32::from(step), ..blast }));
        assert!((LIMITER_KNEE..0.96).contains(&peak(&listen(&mut mixer, 0.016))));
    }
}

#[test]
fn senseless_numbers_give_finite_samples() {
    for odd in [0.0, -1.0, 1e9, f32::INFINITY, f32::NAN] {
        for wave in [Wave::Triangle, Wave::Saw, Wave::Bell, Wave::Noise] {
            let (mut audio, mut mixer) = Audio::with_mixer();
            audio.play(Cue { semitones: odd, ..cue(Tone::new(wave, odd, 0.05).slide(300.0)) });
            audio.play(cue(Tone::new(wave, 300.0, odd).slide(odd).after(odd).gain(odd)));
            audio.set_volumes(1.0, odd);
            assert!((0.001..1.0).contains(&peak(&listen(&mut mixer, 0.1))), "{wave:?} with {odd}");
        }
    }
}

#[test]
fn the_block_size_does_not_change_the_sound() {
    let (mut audio, mut mixer) = Audio::with_mixer();
    audio.play(BEEP);
    let mut frames = [[0.0; 2]; 4800];
    frames.chunks_mut(127).for_each(|block| _ = mixer.fill(block));
    assert_eq!(frames.map(|frame| frame[0]).to_vec(), hear(&[BEEP], 0.1));
}

#[test]
fn each_volume_scales_its_own_sound_and_mute_lets_the_mixer_rest() {
    let (mut audio, mut mixer) = Audio::with_mixer();
    audio.set_tune(Some(DRONE));
    audio.set_volumes(0.5, 0.0);
    audio.play(BEEP);
    assert!((peak(&listen(&mut mixer, 0.3)) / peak(&hear(&[BEEP], 0.3)) - 0.25).abs() < 0.001);

    audio.set_volumes(0.0, 1.0);
    audio.play(BEEP);
    let samples = listen(&mut mixer, 0.3);
    assert!(strength(&samples, 220.0) > 0.05 && strength(&samples, 440.0) < 0.001);

    audio.set_volumes(0.0, 0.0);
    listen(&mut mixer, 0.3);
    audio.play(BEEP);
    assert!(is_quiet(&mut mixer));
}

#[test]
fn a_stopped_tune_resumes_and_another_starts_afresh_and_goes_round() {
    let (mut audio, mut mixer) = Audio::with_mixer();
    let mut heard = Vec::new();
    let mut play = |tune, seconds, hz| {
        audio.set_tune(tune);
        heard.extend(listen(&mut mixer, seconds));
        assert_eq!(strength(&heard[heard.len() - 4800..], hz) > 0.1, tune.is_some(), "{hz} Hz");
        assert_eq!(is_quiet(&mut mixer), tune.is_none());
    };
    play(None, 0.1, 440.0);
    play(Some(SCALE), 2.1, 587.3);
    play(None, 5.0, 587.3);
    play(Some(SCALE), 0.5, 587.3);
    play(Some(DRONE), 0.7, 220.0);
    play(Some(SCALE), 0.7, 440.0);
    play(Some(SCALE), 4.0, 440.0);
}

#[test]
fn a_tune_fades_in_and_out_without_a_click() {
    let (mut audio, mut mixer) = Audio::with_mixer();
    let mut heard = Vec::new();
    for tune in [Some(DRONE), None, Some(DRONE), None] {
        audio.set_tune(tune);
        heard.extend(listen(&mut mixer, 0.311));
    }
    assert!(steepest(&heard) < 1.1 * peak(&heard) * TAU * 220.0 / RATE);
}

#[test]
fn every_tune_is_long_and_stays_audible_under_the_effects() {
    let folders = ["assets", "src"].map(|folder| format!("{}/{folder}", env!("CARGO_MANIFEST_DIR")));
    let paths = folders.iter().flat_map(walkdir::WalkDir::new).map(|entry| entry.unwrap().into_path());
    let paths: Vec<_> = paths.filter(|path| path.extension().is_some_and(|ending| ending == "tune")).collect();
    assert!(paths.len() >= 6);
    let effect = loudness(&hear(&[BEEP], 0.1));
    for path in paths {
        let text = std::fs::read_to_string(&path).unwrap().leak();
        // Reading it proves that the voices stay in step.
        let score = notation::parse(text).unwrap_or_else(|problem| panic!("{path:?}: {problem}"));
        assert!(score.seconds >= 90.0, "{path:?} lasts {} s", score.seconds);

        let (mut audio, mut mixer) = Audio::with_mixer();
        audio.set_tune(Some(Tune(text)));
        for second in 0..score.seconds as u32 + 3 {
            let frames = record(&mut mixer, 1.0);
            let (peak, loudness) = (peak(frames.as_flattened()), loudness(frames.as_flattened()));
            assert!(peak < LIMITER_KNEE, "{path:?} reaches {peak} at {second} s");
            assert!((0.01..0.7 * effect).contains(&loudness), "{path:?} is at {loudness} of {effect} at {second} s");
        }
    }
}
