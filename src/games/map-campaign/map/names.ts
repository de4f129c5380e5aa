import { type Dice, drawLots } from '../../../kernel/dice.ts';
import { must } from '../../../kernel/refusal.ts';
import type { Sector } from './campaign-map.ts';

const words = (text: string): string[] => text.trim().split(/\s+/);

const EPITHETS = words(`
  Ashen Bitter Black Bleak Broken Carrion Cinder Crow Dead Dread Dusk Ember Exile's Fallen Far
  Flint Gallows Ghost Gilded Grave Grey Grim Harrow Hermit Hollow Hound Hungry Iron Jackal King's
  Lantern Last Liar's Long Lost Martyr Mercy Mourning Oath Old Omen Pale Penance Pilgrim Pyre
  Raven Reaper Red Relic Rook Rust Sable Saint's Salt Shadow Shrike Silent Sorrow Storm Sunken
  Tithe Traitor Vesper Vigil Viper Warden Weeping Widow Wolf Wrath`);
const HEADS = words(`
  Ald Ark Bal Bran Cad Carn Cor Dar Drav Dun Esk Fal Fen Gal Gor Hal Harn Hesk Isk Jor Kal Karv
  Kest Lor Lyr Mal Marn Mor Nar Nev Orl Osk Pell Quar Rav Rhod Sar Sev Skar Sol Tarn Thal Tor Ul
  Var Vesk Vor Wyr Yar Zan`);
const TAILS = words('ach ane ath eth ia ara ion is och ock on or ova um und yne');

/** Eight for each terrain, and none twice, which is what keeps 5,000 names apart. */
const FEATURES: Record<string, string[]> = {
  plains: words('Fields Reach March Downs Heath Steppe Vale Moor'),
  desert: words('Dunes Sands Erg Wells Pan Mesa Basin Gulch'),
  forest: words('Wood Grove Glade Holt Copse Pines Chase Weald'),
  'dense-forest': words('Tangle Wilds Thicket Deeps Briars Gloom Thorns Mire'),
  barren: words('Waste Flats Scar Crater Slag Barrens Scree Blight'),
  arctic: words('Drifts Floe Glacier Tundra Rime Shelf Snows Frost'),
  ruins: words('Ruins Tombs Rubble Arches Vaults Halls Abbey Walls'),
  city: words('Spire Gate Forges Sump'),
};

/** Small maps use plain words, and larger ones go on to coined place names. */
export function nameSectors(dice: Dice, sectors: Sector[], cities: Sector[][]): void {
  const coined = drawLots(dice, 'name', [
    ...new Set(HEADS.flatMap((head) => TAILS.map((tail) => head + tail))),
  ]);
  const name = (sector: Sector, place: string | undefined, turn: number): void => {
    const features = must(FEATURES[sector.terrain], `names for ${sector.terrain}`);
    sector.name = `${must(place, 'place name')} ${features[turn % features.length]}`;
  };
  for (const city of cities) {
    const place = coined.pop();
    for (const [quarter, sector] of city.entries()) name(sector, place, quarter);
  }
  const places = [...drawLots(dice, 'name', EPITHETS), ...coined];
  const country = sectors.filter((sector) => !sector.hive);
  for (const [index, sector] of drawLots(dice, 'name', country).entries()) {
    const place = index % places.length;
    name(sector, places[place], place + Math.floor(index / places.length));
  }
}
