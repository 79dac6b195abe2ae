/** Draws structures side by side on one canvas. */
import {
  Color,
  DirectionalLight,
  HemisphereLight,
  Mesh,
  MeshLambertMaterial,
  NeutralToneMapping,
  PerspectiveCamera,
  PlaneGeometry,
  Scene,
  WebGLRenderer,
} from 'three';
import {
  StructureMaterial,
  structureGeometry,
} from '../../src/stage/models/structures/structure-material.ts';
import { buildStructures } from '../../src/stage/models/structures/structure-mesh.ts';
import type { Structure } from '../../src/world/format/features.ts';
import { STRUCTURE_ICONS } from '../../src/world/ground/structures/icons.ts';
import type { Detail, Point3 } from '../../src/world/ground/structures/shapes.ts';

export interface Portrait {
  structure: Structure;
  caption: string;
  detail: Detail;
  /** Without it, the whole structure is seen from its front corner. */
  view?: { from: Point3; to: Point3 };
}

const [PAPER, INK] = ['#f6f0e1', '#2b2622'];
/** Pixels between pictures, and under each. */
const [GAP, CAPTION] = [6, 32];

const renderer = new WebGLRenderer({ antialias: true, preserveDrawingBuffer: true });
renderer.toneMapping = NeutralToneMapping;
renderer.shadowMap.enabled = true;
const material = new StructureMaterial();
const sun = new DirectionalLight(new Color(1.38, 1.17, 0.86), Math.PI);
const sky = new HemisphereLight(new Color(0.36, 0.45, 0.6), new Color(0.3, 0.26, 0.18), Math.PI);
const ground = new Mesh(
  new PlaneGeometry(60, 60, 12, 12).rotateX(-Math.PI / 2).translate(0, -0.12, 0),
  new MeshLambertMaterial({ color: 0xa5a684 }),
);
sun.castShadow = ground.receiveShadow = true;
const scene = new Scene().add(sun, sky, ground);
scene.background = new Color(0xc9dcea);

function render({ structure, detail, view }: Portrait, aspect: number): void {
  const { width, depth, height } = structure;
  const size = Math.max(
    1.05 * height + 0.42 * Math.min(width, depth),
    Math.hypot(width, depth) / Math.sqrt(aspect),
  );
  const mesh = new Mesh(
    structureGeometry(buildStructures([structure], 'mediterranean', structure, detail)),
    material,
  );
  mesh.castShadow = mesh.receiveShadow = true;
  mesh.customDepthMaterial = material.depthMaterial;
  const { from, to } = view ?? {
    from: [1.1 * size, 1.85 * size, 0.48 * height + 0.42 * size],
    to: [0, 0, 0.48 * height],
  };
  const camera = new PerspectiveCamera(view ? 70 : 30, aspect, view ? 0.1 : size / 10, 30 * size + 100);
  camera.position.set(from[0], from[2], -from[1]);
  camera.lookAt(to[0], to[2], -to[1]);
  ground.scale.set(size, 1, size);
  sun.position.set(-0.7 * size, 1.5 * size, -1.24 * size);
  sun.shadow.normalBias = 0.006 * size;
  Object.assign(sun.shadow.camera, {
    left: -size,
    right: size,
    top: size,
    bottom: -size,
    far: 5 * size,
  }).updateProjectionMatrix();
  renderer.render(scene.add(mesh), camera);
  scene.remove(mesh);
  mesh.geometry.dispose();
}

/** Gives a PNG file, in base 64. */
function drawSheet(portraits: Portrait[], columns: number, width: number, height: number): string {
  const canvas = document.createElement('canvas');
  canvas.width = columns * width;
  canvas.height = Math.ceil(portraits.length / columns) * height;
  const pen = canvas.getContext('2d')!;
  pen.font = '600 14px sans-serif';
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = INK;
  renderer.setSize(width - GAP, height - CAPTION);
  for (const [i, portrait] of portraits.entries()) {
    render(portrait, (width - GAP) / (height - CAPTION));
    pen.setTransform(1, 0, 0, 1, (i % columns) * width, Math.floor(i / columns) * height);
    pen.drawImage(renderer.domElement, GAP / 2, GAP / 2);
    pen.fillText(portrait.caption, 34, height - 8);
    pen.transform(1, 0, 0, 1, 4, height - 25);
    pen.fill(new Path2D(STRUCTURE_ICONS[portrait.structure.kind]), 'evenodd');
  }
  return canvas.toDataURL('image/png').split(',')[1];
}

declare global {
  interface Window {
    drawSheet: typeof drawSheet;
  }
}
window.drawSheet = drawSheet;
