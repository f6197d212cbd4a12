import type { Prepared } from '@upheld/platform';

export interface CheckedSession {
  id: string;
  codeGiven: boolean;
  createdAt: Date;
  userId: string;
  roles: string[];
  schoolIds: string[];
  enrolled: boolean;
}

/**
 * A live session of an active user. Takes the token's hash, the start of the idle limit, the time, and whether the
 * check is passive. When the bell rings, every teacher's first request makes one.
 */
export const CHECK_SESSION: Prepared = {
  name: 'check session',
  text: `
    WITH touched AS (
      UPDATE sessions SET last_active_at = $3 WHERE token_hash = $1 AND last_active_at > $2 AND NOT $4::boolean)
    SELECT sessions.id, code_given AS "codeGiven", sessions.created_at AS "createdAt", user_id AS "userId", roles,
      school_ids AS "schoolIds",
      EXISTS (SELECT FROM credentials WHERE credentials.user_id = users.id AND mfa_enabled) AS enrolled
    FROM sessions JOIN users ON users.id = user_id WHERE token_hash = $1 AND last_active_at > $2 AND active`,
};
