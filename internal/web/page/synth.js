// The game's sounds, made from noise and sine waves.

/** The ball's top speed in squares a second, and the force of its hardest knock. */
const [FASTEST, HARDEST] = [24, 30];

export class Synth {
  #audio;
  #out;
  #noise;
  #rumble;

  /** @param {BaseAudioContext} audio */
  constructor(audio) {
    this.#audio = audio;
    this.#out = new DynamicsCompressorNode(audio); // so that sounds at once do not clip
    this.#out.connect(audio.destination);
    this.#noise = audio.createBuffer(1, 2 * audio.sampleRate, audio.sampleRate);
    this.#noise.copyToChannel(Float32Array.from({ length: this.#noise.length }, () => 2 * Math.random() - 1), 0);
    this.#rumble = { pitch: new BiquadFilterNode(audio, { type: "bandpass", frequency: 140, Q: 1.4 }), volume: new GainNode(audio, { gain: 0 }) };
    const source = new AudioBufferSourceNode(audio, { buffer: this.#noise, loop: true });
    source.connect(this.#rumble.pitch).connect(this.#rumble.volume).connect(this.#out);
    source.start();
  }

  /**
   * A faster ball is louder and higher. It dies away unless told again, so a lost link leaves no hum.
   * @param {number} speed
   */
  roll(speed) {
    const [share, time, { pitch, volume }] = [Math.min(speed / FASTEST, 1), this.#audio.currentTime, this.#rumble];
    pitch.frequency.setTargetAtTime(140 + 620 * share, time, 0.04);
    volume.gain.cancelScheduledValues(time).setTargetAtTime(0.7 * share ** 0.7, time, 0.04).setTargetAtTime(0, time + 0.25, 0.05);
  }

  /**
   * A click for the marble, over a low note for the wood.
   * @param {number} force
   * @param {number} [delay] in seconds
   */
  knock(force, delay = 0) {
    const share = Math.min(force / HARDEST, 1);
    const volume = 0.55 * share ** 0.7;
    const click = new AudioBufferSourceNode(this.#audio, { buffer: this.#noise });
    const tone = new BiquadFilterNode(this.#audio, { type: "bandpass", frequency: 1100 + 1700 * share, Q: 2 });
    this.#strike(click, click.connect(tone), 1.5 * volume, delay, 0.04);
    this.#note(210 + 40 * Math.random(), volume, delay, 0.1, 0.7);
  }

  /** The ball sinks, and bounces in the box below. */
  fall() {
    this.#note(520, 0.25, 0, 0.45, 0.2);
    [16, 7, 3].forEach((force, i) => this.knock(force, 0.3 + 0.14 * Math.sqrt(i)));
  }

  gem() {
    this.#chime([1319, 1976], 0.07, 0.35);
  }

  gate() {
    this.knock(8);
    this.#note(150, 0.3, 0.05, 0.4, 2.5);
  }

  win() {
    this.knock(10);
    this.#chime([523, 659, 784, 1047], 0.11, 0.7);
  }

  /**
   * @param {number[]} pitches
   * @param {number} gap seconds between notes
   * @param {number} seconds that each rings for
   */
  #chime(pitches, gap, seconds) {
    pitches.forEach((pitch, i) => this.#note(pitch, 0.2, i * gap, seconds, 1));
  }

  /**
   * @param {number} pitch in hertz
   * @param {number} volume
   * @param {number} delay
   * @param {number} seconds
   * @param {number} bend what the pitch has been multiplied by at the end
   */
  #note(pitch, volume, delay, seconds, bend) {
    const [wave, start] = [new OscillatorNode(this.#audio), this.#audio.currentTime + delay];
    wave.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(pitch * bend, start + seconds);
    this.#strike(wave, wave, volume, delay, seconds);
  }

  /**
   * Plays a source that begins sharply and dies away.
   * @param {AudioScheduledSourceNode} source
   * @param {AudioNode} output the source, or the last filter on it
   * @param {number} volume
   * @param {number} delay
   * @param {number} seconds
   */
  #strike(source, output, volume, delay, seconds) {
    const [envelope, start] = [new GainNode(this.#audio, { gain: 0 }), this.#audio.currentTime + delay];
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.002).exponentialRampToValueAtTime(0.001, start + seconds);
    output.connect(envelope).connect(this.#out);
    source.start(start);
    source.stop(start + seconds);
  }
}
