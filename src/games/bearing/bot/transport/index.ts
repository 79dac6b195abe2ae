export { findTruck } from './find-truck.ts';
export { callPickUp, ride, travelTowards } from './travel.ts';
