# What the coach says of each step of the turn: what happens in it, what players may do, and who has priority.
# {who} is the active player, and the term is an entry of the manual.

opening:
  title: Opening hands
  term: mulligan
  happens: Everyone draws seven cards.
  may: Keep your hand, or take a mulligan.
  priority: Nobody has it yet.

untap:
  title: Untap step
  term: untap step
  happens: >-
    {who}'s tapped cards turn upright, ready to use again.
  may: Nothing can be played.
  priority: Nobody has it, so the game never stops here.

upkeep:
  title: Upkeep step
  term: upkeep
  happens: Cards that say “at the beginning of your upkeep” trigger for {who}.
  may: &quick-plays Anyone may cast instants and use abilities.
  priority: &in-turn >-
    {who} has it first, then each other player in turn. The step ends when all pass in a row with nothing on the
    stack.

draw:
  title: Draw step
  term: draw step
  happens: >-
    {who} draws a card. Whoever starts a two-player game skips their first draw.
  may: *quick-plays
  priority: *in-turn

main1:
  title: First main phase
  term: main phase
  happens: This is {who}'s time for a land, creatures and other spells.
  may: &any-play >-
    {who} may play one land a turn and cast any spell. The others may cast instants and use abilities.
  priority: *in-turn

begin-combat:
  title: Beginning of combat
  term: beginning of combat
  happens: It is the last chance to act before {who} picks attackers.
  may: *quick-plays
  priority: *in-turn

attackers:
  title: Declare attackers
  term: declare attackers
  happens: >-
    {who} picks which creatures attack, and whom. With no attack, blocks and damage are skipped.
  may: Once attackers are picked, anyone may cast instants and use abilities.
  priority: *in-turn

blockers:
  title: Declare blockers
  term: declare blockers
  happens: Each attacked player picks blockers. Then comes the last chance to act before damage.
  may: Once blockers are picked, anyone may cast instants and use abilities.
  priority: *in-turn

first-strike:
  title: First-strike damage
  term: first strike
  happens: Creatures with first strike or double strike deal their damage before the rest.
  may: After that damage, anyone may cast instants and use abilities.
  priority: *in-turn

damage:
  title: Combat damage
  term: combat damage step
  happens: Attackers and blockers deal their damage, all at once.
  may: After the damage, anyone may cast instants and use abilities.
  priority: *in-turn

end-combat:
  title: End of combat
  term: end of combat
  happens: The fighting is over. Creatures stop attacking and blocking when this step ends.
  may: *quick-plays
  priority: *in-turn

main2:
  title: Second main phase
  term: second main phase
  happens: >-
    {who} has another chance for spells, and for a land if none was played.
  may: *any-play
  priority: *in-turn

end:
  title: End step
  term: end step
  happens: It is the last chance to act in {who}'s turn.
  may: *quick-plays
  priority: *in-turn

cleanup:
  title: Cleanup step
  term: cleanup
  happens: >-
    {who} discards down to seven cards. Damage heals, and “until end of turn” effects end.
  may: Nothing can be played, unless an ability triggers.
  priority: Usually nobody has it, and the next turn begins.
