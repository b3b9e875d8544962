import { spellings } from '../cells/words';

/** The whole name, unless the file has only one other part of it. They are then the part that is missing. */
export const PLAIN_NAME_HEADINGS = spellings('name, nom, nombre, nome, naam, namn, navn');

/** What every kind of contact file may have, best first. */
export const CONTACT_HEADINGS = {
  email: spellings(`email, email address, e-mail 1 - value, primary email, work email, business email, contact email,
    e-mail-adresse, mailadresse, adresse e-mail, adresse mail, adresse électronique, courriel, correo electrónico, correo,
    indirizzo email, posta elettronica, endereço de email, e-mailadres, adres e-mail, e-post, e-postadress, sähköposti, mail`),
  name: [
    ...PLAIN_NAME_HEADINGS,
    ...spellings(`full name, contact name, lead name, display name, vollständiger name, nom complet, nombre completo,
      nome completo, volledige naam, imię i nazwisko`),
  ],
  first_name:
    spellings(`first name, given name, forename, fname, vorname, prénom, nombre de pila, primeiro nome, voornaam,
    imię, förnamn, fornavn, etunimi`),
  middle_name: spellings('middle name, tussenvoegsel'),
  last_name:
    spellings(`last name, family name, surname, lname, nachname, familienname, nom de famille, apellidos, apellido,
    cognome, sobrenome, achternaam, nazwisko, efternamn, efternavn, etternavn, sukunimi`),
  phone: spellings(`phone, phone number, phone 1 - value, telephone, tel, work phone, work phone number, business phone,
    telefon, telefonnummer, numéro de téléphone, teléfono, telefone, telefoon, telefoonnummer, numer telefonu, puhelin,
    mobile, mobile phone, mobile phone number, mobile number, cell phone, mobil, handy, portable, móvil, celular, cellulare,
    telemóvel, mobiel`),
  status: spellings('status, statut, estado, stato'),
  metadata: ['metadata'],
};

export type ContactField = keyof typeof CONTACT_HEADINGS;

/** The column that a file of failed rows has for their reasons. An import passes over it. */
export const REASON_HEADING = 'import_error';
