package craft

import (
	"ponor/internal/tongue"
	"ponor/items"
)

// Why a craft is refused.
const (
	errNoSuchCraft items.Refusal = "There is no such craft."
	errRowGone     items.Refusal = "This item has gone with its mod, and cannot be worked until that is back."
	errLineGone    items.Refusal = "One of its lines has gone with its mod. It cannot be worked until that is back."
	errNotGear     items.Refusal = "Only weapons, armor, rings and amulets can be worked."
	errBought      items.Refusal = "This came from a shop. Only what you find can be worked."
	errNotFound    items.Refusal = "This was made or given. Only what you find can be woven, refined or sealed."
	errCharged     items.Refusal = "It holds spells, and can only be salvaged."
	errSealed      items.Refusal = "It is sealed, and can never be worked again."
	errNoSuchLine  items.Refusal = "Choose one of the item's lines."

	errWrongRarity    items.Refusal = "Only Magic and Rare items can be woven."
	errWeavingIsPast  items.Refusal = "It has been on the anvil, and weaving comes before refining."
	errWovenInFull    items.Refusal = "It can take no more woven lines, but you can weave over one that is woven."
	errNoFreePlace    items.Refusal = "It has no free place. Choose a line to weave over."
	errNothingToWeave items.Refusal = "There is nothing that can be woven there."
	errHasLine        items.Refusal = "It has that line already."
	errCannotCarry    items.Refusal = "That line cannot be woven there."

	errFlaw        items.Refusal = "A flaw cannot be refined."
	errNoNumber    items.Refusal = "A line without a number cannot be refined."
	errAtTheTop    items.Refusal = "This line is as high as this item allows."
	errCracksSpent items.Refusal = "It is too cracked for another gamble."

	errNoLineToSeal  items.Refusal = "An item with no line cannot be sealed."
	errNothingToGain items.Refusal = "A seal could make it no better."
	errNothingToLose items.Refusal = "It has nothing to stake on a seal."

	errLocked items.Refusal = "It is locked. Unlock it to salvage it."
	errKept   items.Refusal = "You cannot part with this."

	errHoldsNoSockets items.Refusal = "This kind of item holds no sockets."
	errSocketCap      items.Refusal = "It has all the sockets that its kind and item level can hold."
	errSocketRarity   items.Refusal = "It has all the sockets that can be opened in an item of its rarity."
	errSpellsAWord    items.Refusal = "Its letters spell a word, which another socket would break."
	errNoFreeSocket   items.Refusal = "It has no empty socket."
	errNotAStone      items.Refusal = "Choose a gem or a letter."
	errStoneWasted    items.Refusal = "That stone would give nothing in an item of so low a level."
	errNoSuchInlay    items.Refusal = "Choose a socket with something in it."
	errJoinsToNothing items.Refusal = "That cannot be joined into anything better."

	errNotWhite      items.Refusal = "A commission starts from a white base: Normal or Superior, with nothing in its sockets."
	errNotABlueprint items.Refusal = "Choose a pattern."
	errNotMade       items.Refusal = "Only what was made on commission can be made again."
	errBlueprintGone items.Refusal = "Its pattern has gone with its mod."
	errNoDeeper      items.Refusal = "It is fitted to the deepest floor that you have reached."
	errNothingDrawn  items.Refusal = "Nothing in this piece was left to chance."

	errNotAWeapon  items.Refusal = "Only a weapon can be tempered."
	errNotArmor    items.Refusal = "Only a helmet, armor, boots or a shield can be enchanted."
	errAsGoodAsTop items.Refusal = "It is too good already to gain from this work."
)

// What the player is asked to confirm.
const (
	warnOfSeal      tongue.Text = "Sealing finishes this item for good, and may leave it worse."
	warnOfSalvage   tongue.Text = "This item has been worked on. Salvaging destroys it."
	warnOfEmptying  tongue.Text = "What is in the socket will be destroyed."
	warnOfClosing   tongue.Text = "The piece will keep only as many sockets as can be opened in an item of its rarity."
	warnOfRerolling tongue.Text = "The lines that were drawn will be lost, and the new ones may be worse."
	warnOfWeaving   tongue.Text = "This item could still be woven. Once it has been on the anvil, it never can be."
	warnOfReweaving tongue.Text = "Once this item has been on the anvil, its woven lines can never be exchanged."
)
