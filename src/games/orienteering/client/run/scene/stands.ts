/** What an organiser puts out: flags on stands, banners and tape. */
import {
  BoxGeometry,
  BufferGeometry,
  CylinderGeometry,
  PlaneGeometry,
  RepeatWrapping,
  Vector3,
  type Mesh,
  type MeshLambertMaterial,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Place } from '../../../../../world/ground/walker.ts';
import { UNIT_HEIGHT_M } from '../../../rules/run/punching.ts';
import { letter, Model, ORANGE, picture } from './painted.ts';

/** Half as large again as a real one, since a screen shows far less than an eye. */
const KITE_M = 0.45;
const STEEL = '#5d666c';
const FLASH_SECONDS = 1.2;

const pole = (heightM: number, radiusM = 0.02) =>
  new CylinderGeometry(radiusM, radiusM, heightM + 0.5, 6).translate(0, heightM / 2 - 0.25, 0);

/** Three faces, each of which shows the whole of a picture. */
function prism(widthM: number, heightM: number): BufferGeometry {
  const face = (i: number) =>
    new PlaneGeometry(widthM, heightM).translate(0, 0, widthM / Math.sqrt(12)).rotateY((2 * Math.PI * i) / 3);
  return mergeGeometries([0, 1, 2].map(face));
}

function kitePicture() {
  return picture(128, 128, (context) => {
    context.fillStyle = '#fff';
    context.fillRect(0, 0, 128, 128);
    context.fillStyle = ORANGE;
    context.fill(new Path2D('M128 0V128H0Z'));
    Object.assign(context, { strokeStyle: '#0002', lineWidth: 5 });
    context.strokeRect(0, 0, 128, 128);
  });
}

function hangBanner(model: Model, text: string, colour: string, sideM: number): void {
  const cloth = picture(128, 512, (context) => {
    context.fillStyle = colour;
    context.fillRect(0, 0, 128, 512);
    context.fillStyle = '#fff';
    context.fill(new Path2D('M0 0H128L0 70Z'));
    context.setTransform(0, -1, 1, 0, 0, 354);
    Object.assign(context, {
      font: '700 92px Arial, "Liberation Sans", sans-serif',
      textAlign: 'center',
      textBaseline: 'middle',
    });
    context.fillText(text.toLocaleUpperCase(), 64, 68, 400);
  });
  const face = (turn: number) => new PlaneGeometry(0.55, 2.2).translate(0, 0, 0.012).rotateY(turn);
  const out = sideM + Math.sign(sideM) * 0.3;
  model.add(pole(2.9, 0.025), model.paint(STEEL), sideM);
  model.add(mergeGeometries([face(0), face(Math.PI)]), model.paint(cloth, 0.3), out, 1.8);
}

/** A flag on a stake, under its code and a punch unit. The start's has neither. */
export class Stand extends Model {
  private readonly kite: Mesh;
  private readonly lamp?: MeshLambertMaterial;
  private flashLeft = 0;

  constructor(code?: string) {
    super();
    this.add(pole(UNIT_HEIGHT_M), this.paint(STEEL));
    const kite = prism(KITE_M, KITE_M).translate(0, -KITE_M / 2, 0);
    this.kite = this.add(kite, this.paint(kitePicture(), 0.4), 0, UNIT_HEIGHT_M - 0.28);
    if (code === undefined) return;
    const plate = picture(192, 128, (context) => {
      context.fillStyle = '#fff';
      context.fillRect(0, 0, 192, 128);
      letter(context, code, '#111', 120, 70);
    });
    this.add(prism(0.3, 0.2), this.paint(plate, 0.35), 0, UNIT_HEIGHT_M - 0.14);
    this.add(new BoxGeometry(0.2, 0.055, 0.11), this.paint('#d8261c', 0.15), 0, UNIT_HEIGHT_M);
    this.add(new CylinderGeometry(0.028, 0.028, 0.06, 10), this.paint('#1b1b1f'), -0.05, UNIT_HEIGHT_M);
    this.lamp = this.paint('#ffd9c4');
    this.add(new BoxGeometry(0.06, 0.03, 0.06), this.lamp, 0.05, UNIT_HEIGHT_M + 0.04);
  }

  /** Hangs a tall banner beside the flag. */
  withBanner(text: string, colour: string, sideM: number): this {
    hangBanner(this, text, colour, sideM);
    return this;
  }

  flash(): void {
    this.flashLeft = FLASH_SECONDS;
  }

  update(seconds: number, time: number, isCalm: boolean): void {
    this.flashLeft -= seconds;
    const isLit = this.flashLeft > 0 && (isCalm || this.flashLeft % 0.4 > 0.15);
    this.lamp?.color.set(isLit ? '#fff' : '#5a1410');
    if (this.lamp) this.lamp.emissiveIntensity = isLit ? 3 : 0;
    const phase = time + this.object.position.x;
    this.kite.rotation.set(
      0.05 * Math.sin(2.3 * phase),
      0.22 * Math.sin(0.9 * phase),
      0.04 * Math.sin(1.7 * phase),
    );
  }
}

function stripes() {
  const texture = picture(64, 64, (context) => {
    context.fillStyle = '#fff';
    context.fillRect(0, 0, 64, 64);
    context.fillStyle = '#d8261c';
    context.fillRect(0, 0, 64, 32);
  });
  return Object.assign(texture, { wrapT: RepeatWrapping });
}

/** Marks where a runner was dropped. */
export function rangingPole(): Model {
  const model = new Model();
  const bands = stripes();
  bands.repeat.y = 4;
  model.add(pole(3, 0.035), model.paint(bands, 0.3));
  return model;
}

/** Two banners to run between. */
export function crossingGate(text: string): Model {
  const model = new Model();
  for (const sideM of [-1.6, 1.6]) hangBanner(model, text, '#1c7a33', sideM);
  return model;
}

/** Marks a taped leg. */
export function streamer(): Model {
  const model = new Model();
  model.add(pole(1.5, 0.015), model.paint('#f3ead2', 0.2));
  const ribbons = [0, 1, 2].map((i) =>
    new PlaneGeometry(0.09, 0.7)
      .translate(0, -0.35, 0)
      .rotateZ(0.25 + 0.2 * i)
      .rotateY(0.9 * i),
  );
  model.add(mergeGeometries(ribbons), model.paint(ORANGE, 0.5), 0, 1.5);
  return model;
}

/** Tape on stakes, from one to the next. Its origin is the first. */
export function tape(from: Place, to: Place): Model {
  const model = new Model();
  const span = new Vector3(to.x - from.x, to.z - from.z, from.y - to.y);
  const bands = stripes();
  bands.repeat.y = Math.ceil(span.length() / 0.6);
  model.add(pole(1.05), model.paint(STEEL));
  const ribbon = new PlaneGeometry(0.09, span.length())
    .rotateZ(Math.PI / 2)
    .rotateY(Math.PI / 2)
    .lookAt(span);
  model.add(ribbon, model.paint(bands, 0.3), span.x / 2, 0.95 + span.y / 2, span.z / 2);
  return model;
}
