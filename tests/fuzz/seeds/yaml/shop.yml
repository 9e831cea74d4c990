Other: {Blob: !!binary AQID, File: !!file BAUG, Numbers: [0.5, !l -5, !ul 7, !f64 0.25, null, true]}
ShopAreaInfo:
  Hashes: [1, !u 0x80000000]
  Values:
  - {Areas: &cells [[1, 2], [3, 4]], Dealer: Npc_Baker, Item: Item_OatCake}
  - {Areas: *cells, Dealer: Npc_Potter, Item: "Obj_ClayLamp"}
SoldOutInfo:
  Hashes: [1]
  Values:
  - SoldOutFlags: [2]
