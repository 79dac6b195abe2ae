/** The player's own aircraft and time, predicted by Colyseus's reconciler over the rules' own `fly`. */
import { SimReconciler, type InputHandle, type Room } from '@colyseus/sdk';
import { blendRotations } from '../../../../kit/net/body-state.ts';
import type { Airframe } from '../../rules/flight/airframe.ts';
import { newControls, unpackControls } from '../../rules/flight/controls.ts';
import { copyFlight, deriveAxes, Flight, readFlight } from '../../rules/flight/flight.ts';
import { fly } from '../../rules/flight/fly.ts';

/** How long a correction takes to fade to a third. */
const SMOOTH_MS = 200;

/** The server's word at one step. */
export interface Truth {
  step: number;
  own?: { id: number; airframe: Airframe; numbers: Float32Array };
}

type Pose = Record<'step' | 'x' | 'y' | 'z' | 'qx' | 'qy' | 'qz' | 'qw', number>;

class Reconciler extends SimReconciler<{ controls: number }, Pose, object> {
  /** `reset` would also drop the inputs that are on their way, and time would jump back by the round trip. */
  jumpTo({ step: _step, ...pose }: Pose): void {
    Object.assign(this.prev, pose);
    for (const key of Object.keys(pose)) this.error[key] = 0;
  }
}

export class Prediction {
  /** As the last input left it, which is what the next is chosen from. */
  readonly flight = new Flight();
  own: Truth['own'];
  private step = 0;
  private readonly truths: Truth[];
  private readonly input: InputHandle<{ controls: number }>;
  private readonly reconciler: Reconciler;
  private readonly controls = newControls();
  private clockMs = 0;

  constructor(
    private readonly room: Room,
    first: Truth,
    onShot: (id: number, mount: number) => void,
  ) {
    this.truths = [first];
    this.adopt();
    this.input = room.input<{ controls: number }>();
    this.reconciler = new Reconciler({
      input: this.input,
      world: {},
      smoothMs: SMOOTH_MS,
      adopt: () => this.adopt(),
      pose: () => this.pose(),
      step: ({ isReplay }, _world, { controls }) => {
        this.step++;
        if (!this.own) return;
        fly(this.flight, unpackControls(controls, this.controls), this.own.airframe);
        if (!isReplay && this.flight.firedMount >= 0) onShot(this.own.id, this.flight.firedMount);
      },
    });
  }

  hear(truth: Truth): void {
    this.truths.push(truth);
    this.forgetStale();
  }

  /** Takes in what the server has said. Inputs are sent after it, and `show` comes last. */
  tick(seconds: number): void {
    const before = this.own?.id;
    this.reconciler.tick((this.clockMs += 1000 * seconds));
    // A fresh aircraft is no correction of the old one, and must not slide in from where that was.
    if (this.own && this.own.id !== before) this.reconciler.jumpTo(this.pose());
  }

  send(controls: number): void {
    this.input.data.controls = controls;
    this.input.send();
  }

  /** How many inputs the server has yet to answer. */
  get pending(): number {
    return this.input.pendingCount;
  }

  /** Fills in the aircraft as it is to be drawn, and gives the step that it is drawn at. */
  show(into?: Flight): number {
    const { step, x, y, z, qx, qy, qz, qw } = this.reconciler.pose();
    if (!into) return step;
    copyFlight(this.flight, into).position.set(x, y, z);
    const attitude = { x: qx, y: qy, z: qz, w: qw };
    blendRotations(attitude, attitude, 0, into.attitude);
    deriveAxes(into);
    return step;
  }

  dispose(): void {
    this.reconciler.dispose();
  }

  /** The room's state names the step that its last acknowledgement belongs to. */
  private forgetStale(): void {
    const { step = 0 } = this.room.state as { step?: number };
    while (this.truths.length > 1 && this.truths[1].step <= step) this.truths.shift();
  }

  private adopt(): void {
    this.forgetStale();
    const [{ step, own }] = this.truths;
    this.step = step;
    this.own = own;
    if (own) readFlight(own.numbers, this.flight);
  }

  private pose(): Pose {
    const { position: p, attitude: q } = this.flight;
    return { step: this.step, x: p.x, y: p.y, z: p.z, qx: q.x, qy: q.y, qz: q.z, qw: q.w };
  }
}
