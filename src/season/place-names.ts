export const words = (text: string): string[] => text.trim().split(/\s+/);

/** Plain words to put before a feature: Gallows Heath. */
export const EPITHETS = words(`
  Ashen Bitter Black Bleak Broken Carrion Cinder Crow Dead Dread Dusk Ember Exile's Fallen Far
  Flint Gallows Ghost Gilded Grave Grey Grim Harrow Hermit Hollow Hound Hungry Iron Jackal King's
  Lantern Last Liar's Long Lost Martyr Mercy Mourner's Oath Old Omen Pale Penance Pilgrim Pyre
  Raven Reaper Red Relic Rook Rust Sable Saint's Salt Shadow Shrike Silent Sorrow Storm Sunken
  Tithe Traitor Vesper Vigil Viper Warden Weeping Widow Wolf Wrath`);
const HEADS = words(`
  Ald Ark Bal Bran Cad Carn Cor Dar Drav Dun Esk Fal Fen Gal Gor Hal Harn Hesk Isk Jor Kal Karv
  Kest Lor Lyr Mal Marn Mor Nar Nev Orl Osk Pell Quar Rav Rhod Sar Sev Skar Sol Tarn Thal Tor Ul
  Var Vesk Vor Wyr Yar Zan`);
const TAILS = words('ane ath eth ia ara ion is och on or ova um und yne');

/** Taken already, or not fit to be said aloud all evening. */
const UNFORTUNATE = /kum$|^(Cadia|Fenis|Moron)$/;

/** Invented names that stand alone: Karvath. */
export const COINED_NAMES = [
  ...new Set(HEADS.flatMap((head) => TAILS.map((tail) => head + tail))),
].filter((name) => !UNFORTUNATE.test(name));
