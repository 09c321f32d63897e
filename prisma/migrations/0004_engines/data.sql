-- What rows are about was only in their causes, such as turn/POSITION/PERSON/TURN/fee.
DROP TRIGGER "LedgerEntry_no_update";
UPDATE LedgerEntry SET positionId = piece(cause, 1) + 0, turn = piece(cause, 3) + 0 WHERE piece(cause, 0) = 'turn';
CREATE TRIGGER "LedgerEntry_no_update" BEFORE UPDATE ON "LedgerEntry"
BEGIN SELECT RAISE(ABORT, 'The ledger is append-only'); END;

UPDATE QueueItem SET turn = unpacked(data) ->> 'turn', aboutId = CASE
  WHEN kind = 'orders' OR (kind = 'held' AND piece(cause, 1) IN ('discarded', 'taken-back')) THEN piece(cause, 2) + 0
  WHEN kind IN ('draft', 'discovery', 'special-action', 'notice') THEN piece(cause, 1) + 0
END;

UPDATE OutboxItem SET topic = piece(cause, 0), aboutId = piece(cause, 1) + 0
WHERE piece(cause, 0) IN ('alert', 'warning', 'hand-over', 'held', 'last-chance', 'reply', 'moved');
UPDATE OutboxItem SET topic = piece(cause, 0) || '/' || piece(cause, 1)
WHERE piece(cause, 0) IN ('answer', 'sign-up') OR cause LIKE 'moderator/digest/%';
UPDATE OutboxItem SET topic = piece(cause, 0) WHERE topic = '' AND piece(cause, 0) IN ('moderator', 'statement');
UPDATE OutboxItem SET topic = 'gazette', aboutId = (
  SELECT entryId FROM Gazette WHERE gameId = piece(cause, 1) + 0 AND number = piece(cause, 2) + 0
) WHERE kind = 'gazette';

-- An alert is now in its engine's words.
UPDATE Entry SET news = repacked(news, json_set(unpacked(news), '$.alerts', json((
  SELECT json_group_array(json_object('player', value ->> 'player', 'text',
    iif(value ->> 'what' = 'invasion', 'an ', 'a ') || (value ->> 'what') || ' at ' || (value ->> 'hex')))
  FROM json_each(unpacked(news), '$.alerts')
)))) WHERE json_array_length(unpacked(news), '$.alerts') > 0;
UPDATE OutboxItem SET letter = repacked(letter, json_set(unpacked(letter), '$.content.notice.attacks', json((
  SELECT json_group_array(iif(value ->> 'what' = 'invasion', 'an ', 'a ') || (value ->> 'what') || ' at ' || (value ->> 'hex'))
  FROM json_each(unpacked(letter), '$.content.notice.attacks')
)))) WHERE topic = 'alert';

UPDATE OutboxItem SET letter = repacked(letter, json_set(unpacked(letter), '$.content.game', unpacked(letter) ->> '$.content.own.game'))
WHERE kind = 'help' AND unpacked(letter) ->> '$.content.own' IS NOT NULL;
