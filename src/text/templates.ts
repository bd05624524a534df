import { packageFile } from './package-file.js';
import { TEMPLATES } from './template-texts.js';

type Template = keyof typeof TEMPLATES;

export function readTemplate(name: Template): string {
  return TEMPLATES[name];
}

/** Where a person finds the template. Inside another program's bundle, that is only its name in the package. */
export function templatePath(name: Template): string {
  return packageFile(`templates/${name}`) ?? `planrelay/templates/${name}`;
}
