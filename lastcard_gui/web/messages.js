// Written by build/make_page_messages.py from net/browser/messages.py. Do not edit it.

/**
 * Asks for a `Pong`, since a page cannot see whether a WebSocket's own pings are answered.
 * @typedef {object} Ping
 * @property {"Ping"} type
 */

/**
 * Asks for a `TableGlimpse`, without taking a seat. Only a web page may.
 * @typedef {object} LookAtTable
 * @property {"LookAtTable"} type
 * @property {string} code
 */

/**
 * @typedef {object} JoinTable
 * @property {"JoinTable"} type
 * @property {string} name
 * @property {string} code
 * @property {string} [token] from an earlier `Lobby`, to return to the same seat
 * @property {boolean} [sign_in] also sign in as the seat's player, if the table is a tournament's match
 * @property {string} [face]
 */

/**
 * Asks for a seat with strangers who want the same game.
 * @typedef {object} PlayAnyone
 * @property {"PlayAnyone"} type
 * @property {string} name
 * @property {string} game
 * @property {string} [game_file]
 * @property {string} [face]
 */

/**
 * Opens a table and starts its game at once, against computers.
 * @typedef {object} Practise
 * @property {"Practise"} type
 * @property {string} name
 * @property {string} game the id of one of `Welcome.games`
 * @property {number} computers one fewer than one of that game's `seats`
 * @property {"easy" | "expert" | "normal"} [level]
 * @property {string} [face]
 */

/**
 * Opens a table for friends, with the sender as its owner.
 * @typedef {object} Invite
 * @property {"Invite"} type
 * @property {string} name
 * @property {string} game the id of one of `Welcome.games`
 * @property {string} [face]
 */

/**
 * The sender leaves the table. During a game, a computer plays for them until they return.
 * @typedef {object} Leave
 * @property {"Leave"} type
 */

/**
 * @typedef {object} Emote
 * @property {"Emote"} type
 * @property {"good_game" | "hello" | "oops" | "thanks" | "thinking" | "well_played"} emote
 */

/**
 * A `Button` has been pressed.
 * @typedef {object} Press
 * @property {"Press"} type
 * @property {string} action the button's
 * @property {number} [number] of the latest `Table`, if there is one
 */

/**
 * Asks what cards of the hand would make, and is answered with `Selection`. It makes no move.
 * @typedef {object} Select
 * @property {"Select"} type
 * @property {number} number of the latest `Table`
 * @property {string[]} cards their ids, in the order in which they were selected
 */

/**
 * Puts cards down. The answer is a `Question`, a `Rejected`, or a `Table` once the move is made.
 * @typedef {object} Put
 * @property {"Put"} type
 * @property {number} number of the latest `Table`
 * @property {string[]} cards their ids, in the order in which they were selected
 * @property {string} [target] "pile", or the `target` of a `Destination` or a `Meld`
 * @property {number[]} [answers] the choice's index for each `Question`
 */

/**
 * A `Table` has been on the screen for its `shown_after` seconds, so the game may go on.
 * @typedef {object} Shown
 * @property {"Shown"} type
 * @property {number} number
 */

/**
 * Asks for the `Rulebook` of the table at which the page sits.
 * @typedef {object} AskForRules
 * @property {"AskForRules"} type
 */

/**
 * @typedef {Ping | LookAtTable | JoinTable | PlayAnyone | Practise | Invite | Leave | Emote | Press |
 * Select | Put | Shown | AskForRules} FromPage
 */

/**
 * Each side's first message, which has the same form in every version of the protocol.
 * @typedef {object} Hello
 * @property {"Hello"} type
 * @property {number} version
 * @property {string[]} [features] a server answers with those of the client's that it has too
 * @property {string} [language] in which a browser wants its words, such as "es-AR"
 */

/**
 * @typedef {object} Pong
 * @property {"Pong"} type
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} title
 * @property {string} blurb
 * @property {number[]} seats the numbers of seats that it can have
 * @property {string} art which sheet of cards it uses
 * @property {string[]} cards the ids of a few to show on its tile
 */

/**
 * @typedef {object} Named
 * @property {string} id
 * @property {string} name
 */

/**
 * Follows the server's `Hello`.
 * @typedef {object} Welcome
 * @property {"Welcome"} type
 * @property {string} language the one that the server has chosen, such as "es"
 * @property {boolean} opens_tables false if the only thing to do here is to join a table
 * @property {Game[]} games
 * @property {Named[]} faces
 * @property {Named[]} emotes
 * @property {Named[]} levels
 * @property {number} longest_name in letters
 */

/**
 * A table as it is shown to someone who has not sat down, in answer to `LookAtTable`.
 * @typedef {object} Glimpse
 * @property {"Glimpse"} type
 * @property {string} code
 * @property {string} title the game's
 * @property {string} art which sheet of cards the game uses
 * @property {string[]} cards the ids of a few that stand for the game
 * @property {Named[]} players each one's face and name
 * @property {string[]} taken_faces those of the players who are connected
 */

/**
 * Something that the player may do. The page answers a press with `Press`.
 * @typedef {object} Button
 * @property {"bet" | "call" | "catch" | "challenge" | "choice" | "draw" | "fold" | "give_seat" | "jump_in"
 *   | "next_hand" | "pass" | "rematch" | "remove" | "resign" | "start" | "take_seat"} kind only for its
 *   look and its place
 * @property {string} label
 * @property {string} action to be sent back as it is
 * @property {string} why_not why it is greyed out, or "" if it is not
 * @property {boolean} is_on a choice that is in force, or a call that waits for the next play
 */

/**
 * A person in a `Room`.
 * @typedef {object} Player
 * @property {string} name
 * @property {string} face
 * @property {string} status such as "Ready" or "Away"
 * @property {boolean} is_you
 * @property {boolean} is_owner
 * @property {boolean} is_here
 * @property {Button | null} remove only the owner has it
 * @property {string} claim a label, if `JoinTable` with this name and no token would take their seat; or ""
 */

/**
 * Something that a table's owner can change: the game, the seats, a clock or a house rule.
 * @typedef {object} Setting
 * @property {string} key "game", "seats", "level", "turn_seconds", "game_seconds", or "rule." and a house
 *   rule's key
 * @property {string} group the heading that it comes under; the settings of a group are together
 * @property {string} title
 * @property {string} explanation
 * @property {Button[]} choices more than one may be on
 */

/**
 * The table at which the page sits, sent again whenever it changes, even during a game.
 * @typedef {object} Room
 * @property {"Room"} type
 * @property {string} code
 * @property {string} token a secret for `JoinTable`, to return to this seat
 * @property {"anyone" | "friends" | "match" | "night"} kind
 * @property {"over" | "playing" | "waiting"} state
 * @property {boolean} shows_table true while the latest `Table` belongs on the screen; otherwise show this
 *   lobby
 * @property {string} title the game's
 * @property {string} blurb
 * @property {string} art which sheet of cards the game uses
 * @property {string[]} cards the ids of a few that stand for the game
 * @property {string[]} terms short phrases for the clocks and the house rules in force
 * @property {number} rules_version a `Rulebook` of any other version is out of date
 * @property {number} seats those beyond `players` are empty
 * @property {Player[]} players
 * @property {string} status what the table is waiting for, or who wants a rematch
 * @property {number | null} starts_in seconds until the game starts by itself
 * @property {string} countdown the words for that, with "{count}" in place of the seconds
 * @property {Button[]} buttons start, rematch, resign, give_seat and take_seat, when they apply
 * @property {Setting[]} settings only the owner has any, and only before a game
 * @property {string} paused why the game is paused, or "" if it is not
 */

/**
 * @typedef {object} Card
 * @property {string} id its symbol in the sheet of cards, such as "hearts-7" or "joker"; twins share one
 * @property {string} name to be spoken
 * @property {string} [caption] to be printed on it, where its picture does not say what it does
 * @property {string} [stands_for] the id of the card that a joker on the table is played as
 * @property {boolean} [is_playable] in the hand: it could go on the pile alone now, in turn or by jumping
 *   in
 * @property {boolean} [is_joinable] in the hand: it could go with others, so a tap should select it
 */

/**
 * @typedef {object} RulesEntry
 * @property {string} title may be ""
 * @property {string} words
 * @property {Card[]} cards to show beside it
 */

/**
 * @typedef {object} RulesSection
 * @property {string} heading
 * @property {RulesEntry[]} entries
 */

/**
 * The rules in force, in answer to `AskForRules`.
 * @typedef {object} Rulebook
 * @property {"Rulebook"} type
 * @property {number} version
 * @property {string} title
 * @property {RulesSection[]} sections
 */

/**
 * The server has denied a request, or has taken the page's seat away.
 * @typedef {object} Problem
 * @property {"Problem"} type
 * @property {string} why a `DenialReason`, such as "no_such_table"
 * @property {string} words
 * @property {boolean} is_unseated the page has no seat now, so it should forget its token and not try to
 *   return
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {string} face
 * @property {number} cards how many it holds
 * @property {string} status such as "5 cards", "Last card!" or "Finished 2nd"
 * @property {boolean} is_alarming the status should catch the eye
 * @property {string} score such as "12 pts" or "40 chips", or "" in a game without scores
 * @property {boolean} is_to_move
 * @property {boolean} is_computer
 * @property {boolean} is_away a computer is playing for its person
 * @property {boolean} is_out it takes no more turns in this game
 * @property {Button | null} catch every rival has it throughout a game with catching, so it gives nothing
 *   away
 */

/**
 * @typedef {object} Line
 * @property {string} words
 * @property {"alarm" | "prompt" | "quiet"} tone
 * @property {string} detail a second, smaller line
 */

/**
 * @typedef {object} Meld
 * @property {number} owner a seat
 * @property {string} name to be spoken
 * @property {Card[]} cards
 * @property {string} target for `Put`, to add to it
 */

/**
 * One thing that has happened, for the log, a short announcement, a sound or an animation.
 * @typedef {object} Happening
 * @property {"attack" | "call" | "catch" | "deal" | "draw" | "hand_over" | "meld" | "other" | "play"} kind
 * @property {number | null} seat to whom it happened
 * @property {string} line for the log and a screen reader, or ""
 * @property {string} shout a word or two to show for a moment, or ""
 * @property {number} cards how many were played, drawn or melded
 * @property {Card[]} played the cards of a play, in the order in which they landed
 */

/**
 * @typedef {object} Standing
 * @property {number} seat
 * @property {string} place such as "2nd"
 * @property {string} total such as "3 cards" or "120 points"
 * @property {string} detail such as what the last hand added, or its best poker hand; may be ""
 * @property {boolean} is_winner
 * @property {Card[]} cards what it was left with, if the hands are turned up
 */

/**
 * The end of a hand of a match, or of the whole game.
 * @typedef {object} Outcome
 * @property {boolean} is_final
 * @property {string} headline
 * @property {string} words why it ended, or what the match is played for
 * @property {boolean} has_won you have
 * @property {Standing[]} standings best first
 * @property {Button | null} next_hand
 */

/**
 * The whole game as the page's seat sees it, and what has happened since the last one.
 * @typedef {object} Table
 * @property {"Table"} type
 * @property {number} number how many moves have been made
 * @property {boolean} is_fresh a new game or a return to one: empty the log, and show `happenings` only in
 *   it
 * @property {number} you an index into `seats`
 * @property {Seat[]} seats in clockwise order
 * @property {boolean} is_your_turn
 * @property {Card} top
 * @property {string} suit the id of the suit to follow, such as "hearts", or "" if anything follows
 * @property {string} follow that suit's name
 * @property {boolean} is_suit_named it is not simply the top card's, so it should be shown clearly
 * @property {number} pending the pick-up that the seat to move faces
 * @property {number} stock how many cards it has
 * @property {boolean} is_clockwise
 * @property {string} hand_title such as "Hand 2 of 5", or "" in a game of one hand
 * @property {Line} prompt
 * @property {string} warning what a joker in the hand would cost, or ""
 * @property {Card[]} hand sorted by suit
 * @property {number[]} by_rank the indices of `hand`, as it would be sorted by rank
 * @property {Button[]} buttons draw or pass, challenge, call, jump_in, bet and fold, when they apply
 * @property {Meld[]} melds
 * @property {string} pot such as "Pot: 12 chips", or "" in a game without one
 * @property {Happening[]} happenings
 * @property {Outcome | null} outcome
 * @property {number | null} shown_after seconds after which to send `Shown`, unless another `Table` has
 *   come
 */

/**
 * @typedef {object} Timer
 * @property {number} total seconds
 * @property {number} left when it was sent
 * @property {boolean} is_running
 */

/**
 * @typedef {object} Timers
 * @property {"Timers"} type
 * @property {Timer | null} turn of the seat to move
 * @property {Timer | null} game
 * @property {Timer | null} call your time to call for the card that you have just played
 */

/**
 * A place for the selected cards, to be shown as a button that sends `Put`.
 * @typedef {object} Destination
 * @property {string} target
 * @property {string} label such as "Play" or "Meld"
 * @property {string} why_not why they cannot go there, or "" if they can
 */

/**
 * What some cards would make, in answer to `Select`. It holds until the next `Table`.
 * @typedef {object} Selection
 * @property {"Selection"} type
 * @property {number} number
 * @property {string[]} cards as they were asked about
 * @property {Line} prompt in place of the table's
 * @property {Destination[]} destinations the pile is first
 * @property {string[]} melds the `target` of each meld that would take them
 */

/**
 * An answer to a `Question`. It has cards, a suit or a seat to show with its label.
 * @typedef {object} Choice
 * @property {string} label
 * @property {string} detail may be ""
 * @property {Card[]} cards
 * @property {string} suit its id, or ""
 * @property {number | null} seat
 */

/**
 * A `Put` needs a choice. Send it again with the choice's index added to `answers`, or drop it.
 * @typedef {object} Question
 * @property {"Question"} type
 * @property {Put} put
 * @property {string} heading
 * @property {Choice[]} choices
 */

/**
 * A `Put` or a `Press` made no move. Any cards go back to the hand.
 * @typedef {object} Rejected
 * @property {"Rejected"} type
 * @property {string} words may be "", if no reason is owed
 */

/**
 * Words to show for a moment, such as why a catch did nothing. A move that is being made stands.
 * @typedef {object} Remark
 * @property {"Remark"} type
 * @property {string} words
 */

/**
 * A seat has sent an emote.
 * @typedef {object} Said
 * @property {"Said"} type
 * @property {number} seat
 * @property {"good_game" | "hello" | "oops" | "thanks" | "thinking" | "well_played"} emote
 * @property {string} words
 */

/**
 * @typedef {Hello | Pong | Welcome | Glimpse | Room | Rulebook | Problem | Table | Timers | Selection |
 * Question | Rejected | Remark | Said} ToPage
 */

export {};
