import { refuse } from '../kernel/refusal.ts';
import { mapCampaignSimulation } from './map-campaign-simulation.ts';
import type { Simulation } from './simulator.ts';
import { starCampaignSimulation } from './star-campaign/simulation.ts';

export const SIMULATIONS: readonly Simulation[] = [mapCampaignSimulation, starCampaignSimulation];

export function simulationNamed(name: string): Simulation {
  const found = SIMULATIONS.find(({ game }) => game.id === name.toLowerCase());
  const known = SIMULATIONS.map(({ game }) => game.id).join(', ');
  return found ?? refuse('unknown-simulation', `Cannot simulate "${name}". Choose from: ${known}.`);
}
