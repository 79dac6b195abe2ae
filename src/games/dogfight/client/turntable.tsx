import { useEffect, useRef } from 'preact/hooks';
import {
  DirectionalLight,
  HemisphereLight,
  NeutralToneMapping,
  PerspectiveCamera,
  Scene,
  Vector3,
  WebGLRenderer,
} from 'three';
import { isProbed, runFrames } from '../../../stage/shell/frames.ts';
import { Figure, Fleet } from './models/fleet.ts';
import { kitOf } from './models/kit-of.ts';
import type { Models } from './models/schema.ts';
import './turntable.css';

const TURN_PER_SECOND = 0.3;
const TURN_PER_PIXEL = 0.012;
const IDLING_PER_SECOND = 7;
const UP = new Vector3(0, 0, 1);
const MIDDLE = { x: 0, y: 0, z: 0 };

/** One aircraft in the sun, by itself. */
class Stand {
  turn = 2.4;
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(17, 1, 5, 150);
  private shown: { fleet: Fleet; figure: Figure } | undefined;
  private seconds = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.renderer = new WebGLRenderer({ canvas, alpha: true, antialias: true });
    this.renderer.toneMapping = NeutralToneMapping;
    this.renderer.shadowMap.enabled = true;
    const sun = new DirectionalLight('#ffeed2', 4);
    sun.position.set(-9, 14, 11);
    sun.castShadow = true;
    sun.shadow.normalBias = 0.04;
    sun.shadow.mapSize.setScalar(1024);
    Object.assign(sun.shadow.camera, { left: -7, right: 7, top: 7, bottom: -7, far: 40 });
    this.scene.add(sun, new HemisphereLight('#b9d0f2', '#bfae90', 2.2));
  }

  show(models: Models, aircraft: string, paint: string): void {
    this.clear();
    const model = models[aircraft];
    const fleet = new Fleet({ [aircraft]: model });
    fleet.object.traverse((part) => (part.castShadow = part.receiveShadow = true));
    this.scene.add(fleet.object);
    this.camera.position.set(0, 0.3, 1).setLength(3.7 * kitOf(model).radiusM);
    this.camera.lookAt(0, -0.1, 0);
    this.shown = {
      fleet,
      figure: new Figure(aircraft, Math.max(0, Object.keys(model.paints).indexOf(paint))),
    };
  }

  advance(seconds: number): void {
    if (document.documentElement.classList.contains('reduced-motion')) return;
    this.seconds += seconds;
    this.turn += TURN_PER_SECOND * seconds;
  }

  draw(): void {
    const { canvas, camera, shown, seconds } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((it) =>
      Math.round(it * devicePixelRatio),
    );
    if (!shown || width * height === 0) return;
    if (canvas.width !== width || canvas.height !== height) this.renderer.setSize(width, height, false);
    camera.aspect = width / height;
    camera.zoom = Math.min(1, camera.aspect / 1.7);
    camera.updateProjectionMatrix();
    const { fleet, figure } = shown;
    figure.attitude.setFromAxisAngle(UP, this.turn);
    figure.blades = 1 + IDLING_PER_SECOND * seconds;
    figure.roll = 0.7 * Math.sin(0.9 * seconds);
    figure.yaw = figure.pitch = 0.6 * Math.sin(0.6 * seconds);
    fleet.begin(MIDDLE, seconds / 3);
    fleet.add(figure);
    fleet.end();
    this.renderer.render(this.scene, camera);
  }

  dispose(): void {
    this.clear();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }

  private clear(): void {
    this.shown?.fleet.object.removeFromParent();
    this.shown?.fleet.dispose();
  }
}

interface Props {
  models: Models;
  aircraft: string;
  paint: string;
  /** Names it for those who cannot see it. */
  label: string;
}

/** An aircraft in a paint scheme, which turns slowly and can be dragged round. Without WebGL it is blank. */
export function Turntable({ models, aircraft, paint, label }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const stand = useRef<Stand | undefined>(undefined);
  useEffect(() => {
    if (!canvas.current!.getContext('webgl2')) return undefined;
    const made = (stand.current = new Stand(canvas.current!));
    const ending = new AbortController();
    runFrames(made, ending.signal);
    return () => {
      ending.abort();
      made.dispose();
    };
  }, []);
  useEffect(() => {
    stand.current?.show(models, aircraft, paint);
    if (isProbed()) stand.current?.draw();
  }, [models, aircraft, paint]);
  const drag = ({ buttons, movementX }: PointerEvent) => {
    if (buttons && stand.current) stand.current.turn += TURN_PER_PIXEL * movementX;
  };
  return <canvas class="turntable" role="img" aria-label={label} ref={canvas} onPointerMove={drag} />;
}
