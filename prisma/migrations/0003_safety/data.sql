UPDATE OutboxItem SET
  entryId = unpacked(letter) ->> '$.content.entryId',
  positionId = unpacked(letter) ->> '$.content.positionId'
WHERE kind = 'report';

UPDATE OutboxItem SET hasPasswords = true
WHERE kind IN ('welcome', 'notice') AND unpacked(letter) ->> '$.content.kind' IN ('welcome', 'password');

-- Copies of the office's own mail, as Gmail files them.
UPDATE Mail SET raw = CAST('From: ' || coalesce(author, '') || char(10) || 'Message-ID: ' || header(raw, 'message-id') || char(10, 10) AS BLOB)
WHERE outcome IN ('automatic', 'duplicate') AND EXISTS (
  SELECT 1 FROM Identity WHERE instr(header(raw, 'message-id') || header(raw, 'x-microsoft-original-message-id'), '.' || token || '@')
);

-- Bounces that quote a letter with passwords.
UPDATE Mail SET raw = head(raw)
WHERE outcome = 'bounce' AND EXISTS (SELECT 1 FROM OutboxItem WHERE hasPasswords AND instr(raw, CAST(messageId AS BLOB)));
UPDATE Mail SET size = length(raw) WHERE outcome IN ('bounce', 'automatic', 'duplicate');

UPDATE OutboxItem SET hasPasswords = false, letter = repacked(letter, json_replace(unpacked(letter),
  '$.content.password', iif(unpacked(letter) ->> '$.content.password' IS NULL, NULL, '[password]'),
  '$.content.second', iif(unpacked(letter) ->> '$.content.second' IS NULL, NULL, '[password]')))
WHERE hasPasswords AND (status IN ('sent', 'withdrawn') OR (status = 'failed' AND sentAt IS NOT NULL));

UPDATE Mail SET proved = (
  SELECT group_concat(DISTINCT positionId || '/' || personId || '/first') FROM Submission WHERE mailId = Mail.id AND source = 'mail'
) WHERE id IN (SELECT mailId FROM Submission);
UPDATE Mail SET proved = replace(proved, ',', ' ') WHERE proved LIKE '%,%';

UPDATE OR IGNORE Person SET email = canonical(email) WHERE email <> canonical(email);
UPDATE SignUp SET email = canonical(email);
UPDATE Mail SET author = canonical(author) WHERE author <> canonical(author);
UPDATE Mail SET about = canonical(about) WHERE about <> canonical(about);
UPDATE OutboxItem SET recipient = canonical(recipient) WHERE channel = 'email' AND recipient <> canonical(recipient);

INSERT OR IGNORE INTO PastAddress (personId, email)
SELECT coalesce(personId, CAST(substr(cause, length('moved/') + 1) AS INTEGER)), recipient FROM OutboxItem
WHERE channel = 'email' AND (personId IS NOT NULL OR cause LIKE 'moved/%');

-- Orders that were filed away and missed may still be wanted, unless they are old or a turn has been run since.
UPDATE Identity SET filedFrom = max(
  strftime('%Y-%m-%dT%H:%M:%f+00:00', 'now', '-7 days'),
  coalesce((SELECT max(createdAt) FROM Entry WHERE kind = 'run' AND revision IS NOT NULL), '')
);
