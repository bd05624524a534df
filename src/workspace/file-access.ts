import fs from 'node:fs';
import * as z from 'zod';
import { systemCodeOf } from '../errors.js';

const ALL_MODE_BITS = 0o7777;

export const accessSchema = z.object({
  permissions: z.int().min(0).max(ALL_MODE_BITS),
  /** The ids of the user and the group. */
  owner: z.tuple([z.number(), z.number()]),
});

/** Who may do what with a file or a folder. git records none of it, but for one bit. */
export type Access = z.infer<typeof accessSchema>;

export function accessOf({ mode, uid, gid }: fs.Stats): Access {
  return { permissions: mode & ALL_MODE_BITS, owner: [uid, gid] };
}

export function accessKey({ permissions, owner }: Access): string {
  return `${permissions} ${owner[0]} ${owner[1]}`;
}

export function isSameAccess(one: Access, other: Access | undefined): boolean {
  return other !== undefined && accessKey(one) === accessKey(other);
}

/** Sets what is given. Returns false if this user may not give the file that owner, which only root always may. */
export function setAccess(file: string, { permissions, owner }: PartOfAccess): boolean {
  // The owner comes first, since changing it clears the set-user-ID bit.
  const hasOwner = owner === undefined || setOwner(file, owner);
  if (permissions !== undefined && permissions !== accessOf(fs.statSync(file)).permissions)
    fs.chmodSync(file, permissions);
  return hasOwner;
}

export type PartOfAccess = { [Key in keyof Access]?: Access[Key] | undefined };

function setOwner(file: string, [uid, gid]: Access['owner']): boolean {
  const stats = fs.statSync(file);
  try {
    if (stats.uid !== uid || stats.gid !== gid) fs.chownSync(file, uid, gid);
    return true;
  } catch (error) {
    // In a container, an id that is not mapped is invalid.
    if (systemCodeOf(error) === 'EPERM' || systemCodeOf(error) === 'EINVAL') return false;
    throw error;
  }
}
